import type { Strength } from '../../../core/search.js';

export interface Limits {
  readonly nodes: number;
  readonly depth: number;
  /** Each move gets a random liking of up to this many hundredths of a soldier. */
  readonly whim: number;
}

/** `beginner` does not search: see beginner.ts. */
export const LIMITS: Readonly<Record<Exclude<Strength, 'beginner'>, Limits>> = {
  casual: { nodes: 1500, depth: 2, whim: 130 },
  intermediate: { nodes: 4000, depth: 4, whim: 50 },
  advanced: { nodes: 20_000, depth: 8, whim: 20 },
  master: { nodes: Infinity, depth: 64, whim: 0 },
};

/** How an opponent varies its openings. */
export const OPENING = { moves: 6, pieces: 30, whim: 24 };
