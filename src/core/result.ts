import { messages } from './messages.js';
import type { Text } from './text.js';

export type ErrorCode = 'unknown-word' | 'illegal-move' | 'game-over' | 'unavailable';

/** Why input was refused. `line` and `column` count from 1. */
export interface Problem {
  readonly text: Text;
  readonly code?: ErrorCode;
  readonly line?: number;
  readonly column?: number;
}

export interface Failure {
  readonly ok: false;
  readonly error: Problem;
}

/** Bad input is returned; only bugs throw. */
export type Result<T> = { readonly ok: true; readonly value: T } | Failure;

export function ok<T>(value: T): Result<T> {
  return { ok: true, value };
}

export function fail(text: Text, where: Omit<Problem, 'text'> = {}): Failure {
  return { ok: false, error: { text, ...where } };
}

/** A word that is a move in form, but that the rules refuse here. */
export function illegal(text: Text): Failure {
  return fail(text, { code: 'illegal-move' });
}

/** A word that is not a move of this game at all. */
export function unknownWord(text: Text): Failure {
  return fail(text, { code: 'unknown-word' });
}

export function unavailable(text: Text): Failure {
  return fail(text, { code: 'unavailable' });
}

/** The problem with its place: "line 3, column 2: …". */
export function explain({ text, line, column }: Problem): Text {
  return line === undefined ? text : messages.located(text, line, column);
}

/** The value of a result that only a bug could make a failure. */
export function must<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(explain(result.error).en);
  return result.value;
}
