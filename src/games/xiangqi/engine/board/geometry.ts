import { Kind, Side, Size, SQUARES } from './layout.js';

export enum Slide {
  /** The bits of one line in an entry. */
  Mask = 0x3ff,
  /** A rank is one place shorter than a file. */
  RankMask = 0x1ff,
  /** How far up an entry the cannon's bits lie. */
  Screened = 10,
}

/** The room for one piece on one square in the step table. */
export enum Steps {
  Stride = 16,
}

type Offset = readonly [files: number, ranks: number];

export const STRAIGHT: readonly Offset[] = [
  [0, -1],
  [-1, 0],
  [0, 1],
  [1, 0],
];
export const DIAGONAL: readonly Offset[] = [
  [-1, -1],
  [1, -1],
  [-1, 1],
  [1, 1],
];

/** A square off the board, which therefore never blocks. */
const OPEN = 15;

/**
 * At `place << 10 | occupancy` of a file or rank: the places up to and including the first piece each way, and
 * above them the places past that screen, up to and including the next piece.
 */
function slideTable(): Int32Array {
  const table = new Int32Array(10 << 10);
  const through = (bits: number): number => (bits ^ (bits - 1)) & Slide.Mask;
  const downTo = (bits: number): number => (bits === 0 ? -1 : -(1 << (31 - Math.clz32(bits))));
  for (let place = 0; place < 10; place++) {
    const below = (1 << place) - 1;
    const lowHalves = new Int32Array(below + 1);
    for (let low = 0; low <= below; low++) {
      const reach = downTo(low) & below;
      lowHalves[low] = reach | ((downTo(low & ~reach) & below & ~reach) << Slide.Screened);
    }
    for (let high = 0; high <= Slide.Mask; high += 2 << place) {
      const reach = through(high) & -(2 << place);
      const half = reach | ((through(high & (high - 1)) & ~through(high)) << Slide.Screened);
      const start = (place << 10) | high;
      for (let low = 0; low < 2 << place; low++) table[start + low] = half | lowHalves[low & below];
    }
  }
  return table;
}

/** The square so far from `square`, or -1 off the board. */
export function shifted(square: number, files: number, ranks: number): number {
  const file = (square >> 4) + files;
  const rank = (square & 15) + ranks;
  return file < 0 || file > 8 || rank < 0 || rank > 9 ? -1 : (file << 4) | rank;
}

function mayStand(piece: number, square: number): boolean {
  const kind = piece & 7;
  const rank = piece & Side.Black ? 9 - (square & 15) : square & 15;
  if (kind === Kind.Advisor || kind === Kind.General) return rank <= 2 && Math.abs((square >> 4) - 4) <= 1;
  return kind !== Kind.Elephant || rank <= 4;
}

/** Calls `add` with each step of a piece and the square, if any, that blocks it. */
function eachStep(
  piece: number,
  from: number,
  add: (files: number, ranks: number, block: number) => void,
): void {
  const kind = piece & 7;
  if (kind === Kind.Soldier) {
    const black = piece > Side.Black;
    add(0, black ? -1 : 1, OPEN);
    if (black === (from & 15) <= 4) for (let files = -1; files <= 1; files += 2) add(files, 0, OPEN);
    return;
  }
  const directions = kind === Kind.Advisor || kind === Kind.Elephant ? DIAGONAL : STRAIGHT;
  for (let way = 0; way < 4; way++) {
    const files = directions[way][0];
    const ranks = directions[way][1];
    const next = shifted(from, files, ranks);
    if (kind === Kind.Elephant) add(2 * files, 2 * ranks, next);
    else if (kind !== Kind.Horse) add(files, ranks, OPEN);
    else for (let turn = -1; turn <= 1; turn += 2) add(2 * files || turn, 2 * ranks || turn, next);
  }
}

/** From `(piece * Size.Squares + from) * Steps.Stride`: `to << 8 | blocking square` for each step, then 0. */
function stepTable(): Uint16Array {
  const table = new Uint16Array(Size.Pieces * Size.Squares * Steps.Stride);
  for (const side of [Side.Red, Side.Black]) {
    for (const kind of [Kind.Soldier, Kind.Advisor, Kind.Elephant, Kind.Horse, Kind.General]) {
      const piece = side | kind;
      for (const from of SQUARES) {
        if (!mayStand(piece, from)) continue;
        let next = (piece * Size.Squares + from) * Steps.Stride;
        eachStep(piece, from, (files, ranks, block) => {
          const to = shifted(from, files, ranks);
          if (to >= 0 && mayStand(piece, to)) table[next++] = (to << 8) | block;
        });
      }
    }
  }
  return table;
}

/** At `square - general + Size.Squares`: 1 if a piece coming or going there can start or end a check. */
function nearTable(): Uint8Array {
  const table = new Uint8Array(2 * Size.Squares);
  for (let files = -8; files <= 8; files++) {
    for (let ranks = -9; ranks <= 9; ranks++) {
      if (Math.abs(files * ranks) <= 2) table[files * 16 + ranks + Size.Squares] = 1;
    }
  }
  return table;
}

export const geometry = { slides: slideTable(), steps: stepTable(), near: nearTable() };
