/*
 * What the kernel and the TypeScript around it must agree on. Both compile this file.
 *
 * A square is `file << 4 | rank`, with rank 0 on Red's side. A move is `from << 8 | to`, and 0 is no move.
 * A piece is `side | kind`, and 0 is an empty square.
 */

export enum Side {
  Red = 0,
  Black = 8,
}

/** Cheapest first. */
export enum Kind {
  Soldier = 1,
  Advisor = 2,
  Elephant = 3,
  Horse = 4,
  Cannon = 5,
  Chariot = 6,
  General = 7,
}

export enum Size {
  Squares = 144,
  Pieces = 16,
  /** More than any position has. */
  Moves = 128,
  /** The longest line that a search follows. */
  Plies = 100,
  /** The plies without a capture that draw the game. */
  QuietLimit = 120,
}

/** Where a piece's occupancy masks lie: `piece * Stride + File + file`, or `… + Rank + rank`. */
export enum Line {
  /** Two empty files on each side spare the edge tests. */
  File = 2,
  Rank = 16,
  Stride = 32,
}

export enum Score {
  /** Less the plies from the root to the end of the game. */
  Win = 30_000,
  /** Anything beyond is a proved result. */
  Proved = 29_000,
  /** The opponent is in a cycle that loses if it goes on. */
  Cycle = 9000,
  /** No evaluation reaches this. */
  Certain = 8000,
  Infinite = 31_000,
  None = 32_000,
}

/** See terms.ts. */
export enum Term {
  Tempo,
  Square,
  Linked,
  Palace,
  Safety,
  Approach,
  HomeSoldier,
  HorseMoves,
  HorseLegs,
  SliderMoves,
  SliderFile,
  Space,
  Front,
  PalaceAttack,
  WeakPoints,
  Checks,
  Alignment,
  Pinned,
  HollowCannon,
  GeneralMoves,
  GeneralFile,
  Formation,
  Guards,
  Force,
  Soldiers,
  Matchup,
  Mounts,
}

/** The weights that every cell of a term has. */
export enum Lane {
  /** These two add to the score, blended by the force left on the board. */
  Opening,
  Ending,
  /** Adds to the pressure on the enemy general. */
  Attack,
  /** Adds to the pressure on the side's own. */
  Exposure,
  Count,
}

export enum Blend {
  /** The phase of a full board. */
  Opening = 16,
  /** Pressure p is worth p² / (p + Knee), so that it counts for more the greater it is. */
  Knee = 400,
  Scale = 64,
  MostCells = 2048,
}

/** The parts of the kernel's memory that are filled or read from outside. */
export enum Region {
  Starts,
  Cells,
  Weights,
  GuardScales,
  ForceScales,
}
