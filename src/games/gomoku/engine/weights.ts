import { Grid } from './geometry.js';
import { Shape } from './shapes.js';
import tuned from './weights.json' with { type: 'json' };

/** What scripts/gomoku-tune.ts fits. The first four are indexed by `termsOf`. */
export interface Weights {
  /** What an empty cell is worth to the mover, and to the other player. */
  readonly moverWorth: readonly number[];
  readonly waiterWorth: readonly number[];
  /** How much a cell asks to be played, for the mover's shapes on it and the other's. 100 is a factor of e. */
  readonly attack: readonly number[];
  readonly defence: readonly number[];
  /** The same by `nearnessOf` the last stone, and the mover's own stone before it. */
  readonly nearLast: readonly number[];
  readonly nearOwn: readonly number[];
  /** Added to the evaluation, by `situationOf`. */
  readonly situations: readonly number[];
}

/** The evaluation's weights are this much finer than scores, of which 200 is odds of e to 1. */
export const WORTH_FINENESS = 4;

export const WEIGHTS: Weights = tuned;

export const PAIRS = 120;
const TRIPLES = 680;
export const TERMS = PAIRS + TRIPLES;

/** A cell's weight is the sum of a term for each pair of its shapes, best first, and one for the best three. */
export function termsOf(a: Shape, b: Shape, c: Shape, d: Shape): number[] {
  const triple = PAIRS + ((a - 1) * a * (a + 1)) / 6 + pair(b, c);
  return [pair(a, b), pair(a, c), pair(a, d), pair(b, c), pair(b, d), pair(c, d), triple];
}

function pair(better: Shape, worse: Shape): number {
  return (better * (better - 1)) / 2 + worse - 1;
}

/** Cells with no better shape count for nothing, so that the board's size does not tilt the evaluation. */
export const LEAST_WORTHY = Shape.Two;

export const NEARNESS_REACH = 4;
export const NEARNESSES = 15;

/** Classes the difference of two cells, up to symmetry. 0 is far apart. */
export function nearnessOf(difference: number): number {
  const rows = Math.round(difference / Grid.Width);
  const [down, across] = [Math.abs(rows), Math.abs(difference - rows * Grid.Width)];
  const far = Math.max(down, across);
  return far > NEARNESS_REACH ? 0 : (far * (far + 1)) / 2 + Math.min(down, across);
}
