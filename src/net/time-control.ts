import { fail, ok, type Result } from '../core/result.js';
import { excerpt } from '../core/text.js';
import { messages } from './messages.js';
import type { Terms } from './protocol.js';

type Clock = NonNullable<Terms['clock']>;

const SECOND = 1000;
const MINUTE = 60 * SECOND;

/** Minutes each, and seconds added with each move: `5+3`. */
export function timeControl({ initialMs, incrementMs }: Clock): string {
  return `${initialMs / MINUTE}+${incrementMs / SECOND}`;
}

export function parseTimeControl(text: string): Result<Clock> {
  const [, minutes = 0, seconds = 0] = /^(\d{1,3}(?:\.\d\d?)?)(?:\+(\d{1,3}))?$/.exec(text.trim()) ?? [];
  const initialMs = Math.round(Number(minutes) * MINUTE);
  if (initialMs === 0) return fail(messages.notTimeControl(excerpt(text)));
  return ok({ initialMs, incrementMs: Number(seconds) * SECOND });
}
