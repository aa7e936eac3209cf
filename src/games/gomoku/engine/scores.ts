/** Scores are from the mover's side. A proved win is `Win` less the plies from the root to its five. */
export enum Score {
  Infinite = 31_000,
  Win = 30_000,
  /** Anything beyond this is proved. */
  Proved = 29_000,
  /** Every reply near the stones loses, but the far ones have not been tried. */
  Presumed = 10_000,
  /** No evaluation goes beyond this. */
  Judged = 6000,
}

export const MAX_PLY = 128;

/** The winner's moves to the five, for a proved score of either sign. */
export function movesToFive(score: number): number {
  return Math.ceil((Score.Win - Math.abs(score)) / 2);
}
