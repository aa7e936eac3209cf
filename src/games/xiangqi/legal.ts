import {
  type Board,
  boardAfter,
  type Colour,
  FILES,
  generalOf,
  type Move,
  opponent,
  pieceAt,
  SQUARES,
  type Square,
  squaresOf,
} from './board.js';
import { movementFault, piecesBetween } from './movement.js';

export function generalsFace(board: Board): boolean {
  const from = generalOf(board, 'red');
  const to = generalOf(board, 'black');
  return from % FILES === to % FILES && piecesBetween(board, { from, to }).length === 0;
}

/** The square of a piece that attacks this side's general. */
export function checkerOf(board: Board, colour: Colour): Square | undefined {
  const general = generalOf(board, colour);
  return squaresOf(board, opponent(colour)).find((from) => !movementFault(board, from, general));
}

/** Whether the piece on `from` could make this move if it were its side's turn. */
export function isLegal(board: Board, from: Square, to: Square): boolean {
  const piece = pieceAt(board, from);
  if (!piece || movementFault(board, from, to)) return false;
  const after = boardAfter(board, { from, to });
  return !generalsFace(after) && checkerOf(after, piece.colour) === undefined;
}

export function destinations(board: Board, from: Square): Square[] {
  const squares: Square[] = [];
  for (let to = 0; to < SQUARES; to++) {
    if (isLegal(board, from, to)) squares.push(to);
  }
  return squares;
}

export function legalMoves(board: Board, colour: Colour): Move[] {
  return squaresOf(board, colour).flatMap((from) => destinations(board, from).map((to) => ({ from, to })));
}

export function canMove(board: Board, colour: Colour): boolean {
  for (const from of squaresOf(board, colour)) {
    for (let to = 0; to < SQUARES; to++) if (isLegal(board, from, to)) return true;
  }
  return false;
}
