import type { Text } from '../../core/text.js';
import { type Board, boardAfter, type Colour, type Move, pieceAt, squareName } from './board.js';
import { checkerOf, generalsFace } from './legal.js';
import { messages } from './messages.js';
import { movementFault } from './movement.js';

/** Why `turn` may not play this move, or null if it may. */
export function refusal(board: Board, turn: Colour, move: Move): Text | null {
  const piece = pieceAt(board, move.from);
  if (!piece) return messages.noPiece(squareName(move.from));
  if (piece.colour !== turn) return messages.notYours(squareName(move.from), turn);

  const fault = movementFault(board, move.from, move.to);
  if (fault) {
    if ('at' in fault) return messages.blocked[fault.rule](squareName(fault.at));
    return fault.rule === 'shape' ? messages.shape[piece.role] : messages.broken[fault.rule];
  }

  const after = boardAfter(board, move);
  if (generalsFace(after)) return messages.wouldFace;
  const checker = checkerOf(after, turn);
  const attacker = checker === undefined ? undefined : pieceAt(after, checker);
  return checker !== undefined && attacker ? messages.wouldBeInCheck(attacker, squareName(checker)) : null;
}
