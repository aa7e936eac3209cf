/*
 * A square is `file << 4 | rank`, with rank 0 on Red's side. A move is `from << 8 | to`, and 0 is no move.
 * A piece is `side | kind`, and 0 is an empty square.
 *
 * Constants are enums because the bundler writes their values into the code that uses them.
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

export const SQUARES = Array.from({ length: 90 }, (_, index) => (Math.floor(index / 10) << 4) | (index % 10));

/** The FEN letter of each piece. */
export const LETTERS = '.PABNCRK.pabncrk';

/** From an index into the rules' board, which runs row by row from Black's side. */
export function squareOf(index: number): number {
  return ((index % 9) << 4) | (9 - Math.floor(index / 9));
}

export function rulesIndexOf(square: number): number {
  return (9 - (square & 15)) * 9 + (square >> 4);
}

/** In ICCS. */
export function moveName(move: number): string {
  return [move >> 8, move & 255].map((square) => 'abcdefghi'[square >> 4] + (square & 15)).join('');
}
