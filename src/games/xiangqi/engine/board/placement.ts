import { Line, Size } from './layout.js';

/** Where the pieces stand, kept three ways. */
export interface Placement {
  readonly squares: Uint8Array;
  /** For each piece, a bit per rank for every file and a bit per file for every rank. Piece 0 is any piece. */
  readonly lines: Int32Array;
  readonly counts: Uint8Array;
  /** The squares of each piece, from `piece << 4`. */
  readonly lists: Uint8Array;
  /** By square, the piece's place in its list. Only a capture changes it. */
  readonly slots: Uint8Array;
  /** Lifts a piece or puts it down, leaving the lists alone: enough to ask what attacks what. */
  toggle(piece: number, square: number): void;
  add(piece: number, square: number): void;
  remove(piece: number, square: number): void;
  /** Moves a piece to an empty square. */
  relocate(from: number, to: number): void;
  clear(): void;
}

export function createPlacement(): Placement {
  const squares = new Uint8Array(Size.Squares);
  const lines = new Int32Array(Size.Pieces * Line.Stride);
  const counts = new Uint8Array(Size.Pieces);
  const lists = new Uint8Array(Size.Pieces << 4);
  const slots = new Uint8Array(Size.Squares);

  function toggle(piece: number, square: number): void {
    const file = square >> 4;
    const rank = square & 15;
    const own = piece * Line.Stride;
    squares[square] ^= piece;
    lines[Line.File + file] ^= 1 << rank;
    lines[Line.Rank + rank] ^= 1 << file;
    lines[own + Line.File + file] ^= 1 << rank;
    lines[own + Line.Rank + rank] ^= 1 << file;
  }

  function add(piece: number, square: number): void {
    toggle(piece, square);
    const slot = counts[piece]++;
    slots[square] = slot;
    lists[(piece << 4) | slot] = square;
  }

  function remove(piece: number, square: number): void {
    toggle(piece, square);
    const last = lists[(piece << 4) | --counts[piece]];
    slots[last] = slots[square];
    lists[(piece << 4) | slots[square]] = last;
  }

  function relocate(from: number, to: number): void {
    const piece = squares[from];
    toggle(piece, from);
    toggle(piece, to);
    slots[to] = slots[from];
    lists[(piece << 4) | slots[from]] = to;
  }

  function clear(): void {
    for (const array of [squares, lines, counts]) array.fill(0);
  }

  return { squares, lines, counts, lists, slots, toggle, add, remove, relocate, clear };
}
