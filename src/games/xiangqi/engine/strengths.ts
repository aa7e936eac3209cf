import type { Strength } from '../../../core/search.js';

interface Limits {
  readonly nodes: number;
  readonly depth: number;
  /** Each move gets a random liking of up to this many hundredths of a soldier. */
  readonly whim: number;
}

/** `beginner` does not search: see beginner.ts. */
export const LIMITS: Readonly<Record<Exclude<Strength, 'beginner'>, Limits>> = {
  casual: { nodes: 1500, depth: 2, whim: 240 },
  intermediate: { nodes: 4000, depth: 3, whim: 90 },
  advanced: { nodes: 12_000, depth: 6, whim: 25 },
  master: { nodes: Infinity, depth: 64, whim: 0 },
};

/** How an opponent varies its openings. */
export const OPENING = { moves: 6, pieces: 30, whim: 24 };
