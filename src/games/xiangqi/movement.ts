import {
  acrossRiver,
  type Board,
  type Colour,
  EMPTY,
  FILES,
  inPalace,
  type Move,
  pieceAt,
  type Role,
  type Square,
} from './board.js';

/** The rule that a move breaks, and the square that is in its way. */
type Fault =
  | { readonly rule: 'shape' | 'palace' | 'river' | 'sideways' | 'backward' | 'no-screen' | 'screens' }
  | { readonly rule: 'own-piece' | 'leg' | 'eye' | 'path'; readonly at: Square };

/** A move with its extent: `dx` files to the right and `dy` ranks down the board. */
interface Stride extends Move {
  readonly colour: Colour;
  readonly dx: number;
  readonly dy: number;
}

const WRONG_SHAPE: Fault = { rule: 'shape' };

function general(_board: Board, { colour, to, dx, dy }: Stride): Fault | null {
  if (Math.abs(dx) + Math.abs(dy) !== 1) return WRONG_SHAPE;
  return inPalace(colour, to) ? null : { rule: 'palace' };
}

function advisor(_board: Board, { colour, to, dx, dy }: Stride): Fault | null {
  if (Math.abs(dx) !== 1 || Math.abs(dy) !== 1) return WRONG_SHAPE;
  return inPalace(colour, to) ? null : { rule: 'palace' };
}

function elephant(board: Board, { colour, from, to, dx, dy }: Stride): Fault | null {
  if (Math.abs(dx) !== 2 || Math.abs(dy) !== 2) return WRONG_SHAPE;
  if (acrossRiver(colour, to)) return { rule: 'river' };
  const eye = (from + to) / 2;
  return board[eye] === EMPTY ? null : { rule: 'eye', at: eye };
}

function horse(board: Board, { from, dx, dy }: Stride): Fault | null {
  if (Math.abs(dx * dy) !== 2) return WRONG_SHAPE;
  // The leg is the point next to the horse, along the longer side of its move.
  const leg = from + Math.trunc(dx / 2) + Math.trunc(dy / 2) * FILES;
  return board[leg] === EMPTY ? null : { rule: 'leg', at: leg };
}

function chariot(board: Board, stride: Stride): Fault | null {
  if (stride.dx !== 0 && stride.dy !== 0) return WRONG_SHAPE;
  const [blocker] = piecesBetween(board, stride);
  return blocker === undefined ? null : { rule: 'path', at: blocker };
}

function cannon(board: Board, stride: Stride): Fault | null {
  if (board[stride.to] === EMPTY) return chariot(board, stride);
  if (stride.dx !== 0 && stride.dy !== 0) return WRONG_SHAPE;
  const screens = piecesBetween(board, stride).length;
  return screens === 1 ? null : { rule: screens === 0 ? 'no-screen' : 'screens' };
}

function soldier(_board: Board, { colour, from, dx, dy }: Stride): Fault | null {
  if (Math.abs(dx) + Math.abs(dy) !== 1) return WRONG_SHAPE;
  if (dy === 0) return acrossRiver(colour, from) ? null : { rule: 'sideways' };
  return dy === (colour === 'red' ? -1 : 1) ? null : { rule: 'backward' };
}

const RULES: Readonly<Record<Role, (board: Board, stride: Stride) => Fault | null>> = {
  general,
  advisor,
  elephant,
  horse,
  chariot,
  cannon,
  soldier,
};

/** The occupied squares strictly between the ends of a move along a rank or a file. */
export function piecesBetween(board: Board, { from, to }: Move): Square[] {
  const step = Math.sign(to - from) * (from % FILES === to % FILES ? FILES : 1);
  const occupied: Square[] = [];
  for (let square = from + step; square !== to; square += step) {
    if (board[square] !== EMPTY) occupied.push(square);
  }
  return occupied;
}

/** Null if the piece on `from` moves that way. Whether its general is left safe is another question. */
export function movementFault(board: Board, from: Square, to: Square): Fault | null {
  const piece = pieceAt(board, from);
  if (!piece || from === to) return WRONG_SHAPE;
  const { colour, role } = piece;
  const dx = (to % FILES) - (from % FILES);
  const dy = Math.floor(to / FILES) - Math.floor(from / FILES);
  const fault = RULES[role](board, { colour, from, to, dx, dy });
  if (fault === WRONG_SHAPE) return fault;
  return pieceAt(board, to)?.colour === colour ? { rule: 'own-piece', at: to } : fault;
}
