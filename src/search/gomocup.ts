import type { Point } from '../core/grid.js';
import type { Rule } from '../games/gomoku/state.js';

/** The bits of `INFO rule`. */
export const RULE_BITS: Readonly<Record<Rule, number>> = { freestyle: 0, standard: 1, renju: 4 };

/** The third field of a `BOARD` line. */
export const OWN = 1;
export const OPPONENT = 2;

/** `time_left` when a match has no limit. */
export const UNLIMITED_MS = 2_147_483_647;

/** `x,y`, from 0 at the top left. */
export function makeCoordinates({ x, y }: Point): string {
  return `${x},${y}`;
}

/** The numbers of `x,y` or `x,y,f`; null for any other text. */
export function parseFields(text: string): number[] | null {
  const fields = text.split(',').map((field) => field.trim());
  return fields.length >= 2 && fields.every((field) => /^\d{1,4}$/.test(field)) ? fields.map(Number) : null;
}
