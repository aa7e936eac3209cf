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
