/** DhtmlXQ and XQF list where each of the 32 pieces starts, and leave the first move to show whose turn it is. */
import { fail, ok, type Result } from '../../../core/result.js';
import { type Colour, EMPTY, pieceAt, SQUARES, type Square, squareName } from '../board.js';
import { positionFlaw } from '../flaw.js';
import type { Position } from '../state.js';
import { messages } from './messages.js';

export const PIECE_ORDER = 'RNBAKABNRCCPPPPPrnbakabnrccppppp';

/** `squares` follows `PIECE_ORDER`, with null for a piece that is off the board. */
export function placePieces(
  squares: readonly (Square | null)[],
  opener: Square | null,
  stated: Colour,
): Result<Position> {
  const letters = Array.from({ length: SQUARES }, () => EMPTY);
  for (const [index, square] of squares.entries()) {
    if (square === null) continue;
    if (letters[square] !== EMPTY) return fail(messages.sharedPoint(squareName(square)));
    letters[square] = PIECE_ORDER[index];
  }
  const board = letters.join('');
  const turn = (opener !== null && pieceAt(board, opener)?.colour) || stated;
  const position = { board, turn, quietPlies: 0, moveNumber: 1 };
  const flaw = positionFlaw(position);
  return flaw ? fail(flaw.text) : ok(position);
}
