import type { Text } from '../core/text.js';
import { messages } from './messages.js';

/** The code of an error from the file system. Anything else is a bug, and is thrown again. */
export function codeOf(error: unknown): string {
  if (error instanceof Error && 'code' in error && typeof error.code === 'string') return error.code;
  throw error;
}

export function causeOf(error: unknown): Text {
  const code = codeOf(error);
  return new Map(Object.entries(messages.causes)).get(code) ?? messages.systemError(code);
}
