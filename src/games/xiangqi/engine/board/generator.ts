import type { Board } from './board.js';
import { geometry, Slide, Steps } from './geometry.js';
import { Kind, Line, Side, Size } from './layout.js';

/** Each method that takes `end` appends to `moves` there, and returns the new end. */
export interface Generator {
  /** `Size.Moves` places for each ply. */
  readonly moves: Int32Array;
  /** Some may expose the general. */
  addCaptures(end: number): number;
  /** Some may expose the general. */
  addQuiets(end: number): number;
  addLegal(end: number): number;
  canMove(): boolean;
  /** A copy, for callers that need no speed. */
  legalMoves(): number[];
}

export function createGenerator({ squares, lines, counts, lists, now, isLegal }: Board): Generator {
  const { slides, steps } = geometry;
  const moves = new Int32Array((Size.Plies + 2) * Size.Moves);
  const spare = (Size.Plies + 1) * Size.Moves;

  function addSteps(piece: number, capturing: boolean, start: number): number {
    let end = start;
    for (let slot = 0; slot < counts[piece]; slot++) {
      const from = lists[(piece << 4) | slot];
      for (let at = (piece * Size.Squares + from) * Steps.Stride; steps[at] !== 0; at++) {
        const to = steps[at] >> 8;
        const target = squares[to];
        const fits = capturing ? target !== 0 && (target ^ piece) >= Side.Black : target === 0;
        if (fits && squares[steps[at] & 255] === 0) moves[end++] = (from << 8) | to;
      }
    }
    return end;
  }

  function addAllSteps(capturing: boolean, start: number): number {
    let end = start;
    for (let kind = Kind.Soldier; kind <= Kind.Horse; kind++) end = addSteps(now.side | kind, capturing, end);
    return addSteps(now.side | Kind.General, capturing, end);
  }

  function addCaptures(start: number): number {
    let end = addAllSteps(true, start);
    for (let piece = now.side | Kind.Cannon; piece <= (now.side | Kind.Chariot); piece++) {
      const shift = (piece & 7) === Kind.Cannon ? Slide.Screened : 0;
      for (let slot = 0; slot < counts[piece]; slot++) {
        const from = lists[(piece << 4) | slot];
        const file = lines[Line.File + (from >> 4)];
        const rank = lines[Line.Rank + (from & 15)];
        for (let bits = (slides[((from & 15) << 10) | file] >> shift) & file; bits !== 0; bits &= bits - 1) {
          const to = (from & 0xf0) | (31 - Math.clz32(bits & -bits));
          if ((squares[to] ^ piece) >= Side.Black) moves[end++] = (from << 8) | to;
        }
        for (let bits = (slides[((from >> 4) << 10) | rank] >> shift) & rank; bits !== 0; bits &= bits - 1) {
          const to = ((31 - Math.clz32(bits & -bits)) << 4) | (from & 15);
          if ((squares[to] ^ piece) >= Side.Black) moves[end++] = (from << 8) | to;
        }
      }
    }
    return end;
  }

  function addQuiets(start: number): number {
    let end = addAllSteps(false, start);
    for (let piece = now.side | Kind.Cannon; piece <= (now.side | Kind.Chariot); piece++) {
      for (let slot = 0; slot < counts[piece]; slot++) {
        const from = lists[(piece << 4) | slot];
        const file = lines[Line.File + (from >> 4)];
        const rank = lines[Line.Rank + (from & 15)];
        for (
          let bits = slides[((from & 15) << 10) | file] & ~file & Slide.Mask;
          bits !== 0;
          bits &= bits - 1
        ) {
          moves[end++] = (from << 8) | (from & 0xf0) | (31 - Math.clz32(bits & -bits));
        }
        for (
          let bits = slides[((from >> 4) << 10) | rank] & ~rank & Slide.RankMask;
          bits !== 0;
          bits &= bits - 1
        ) {
          moves[end++] = (from << 8) | ((31 - Math.clz32(bits & -bits)) << 4) | (from & 15);
        }
      }
    }
    return end;
  }

  function addLegal(start: number): number {
    const all = addQuiets(addCaptures(start));
    let end = start;
    for (let at = start; at < all; at++) if (isLegal(moves[at])) moves[end++] = moves[at];
    return end;
  }

  function anyLegal(end: number): boolean {
    for (let at = spare; at < end; at++) if (isLegal(moves[at])) return true;
    return false;
  }

  function canMove(): boolean {
    return (
      anyLegal(addSteps(now.side | Kind.General, false, spare)) ||
      anyLegal(addCaptures(spare)) ||
      anyLegal(addQuiets(spare))
    );
  }

  function legalMoves(): number[] {
    return Array.from(moves.subarray(spare, addLegal(spare)));
  }

  return { moves, addCaptures, addQuiets, addLegal, canMove, legalMoves };
}
