import { geometry, Steps } from '../board/geometry.js';
import { Kind, Side, Size, SQUARES } from '../board/layout.js';

/*
 * A set of points is three words, one for each zone of three files. A point's bit is `10 * (file % 3) + rank`,
 * so both palaces lie in the middle word.
 */
export enum Bits {
  /** The room for one set. */
  Words = 4,
  /** Rank 0 of a zone's three files: multiply a set of ranks by it. */
  Files = 0x10_0401,
  /** Multiplying by this and masking with `Files` turns three neighbouring bits into one on each file. */
  Spread = 0x4_0201,
  RedHalf = 0x1f * Files,
  BlackHalf = RedHalf << 5,
  RedPalace = 7 * Files,
  BlackPalace = RedPalace << 7,
}

const PATTERNS = 16;
const zones = new Uint8Array(Size.Squares);
const bits = new Uint8Array(Size.Squares);
for (const square of SQUARES) {
  zones[square] = Math.floor((square >> 4) / 3);
  bits[square] = 10 * ((square >> 4) % 3) + (square & 15);
}

/** By the step to a neighbouring point, its bit in a pattern of four blocked neighbours. */
const GATES = new Map([
  [-1, 1],
  [-16, 2],
  [1, 4],
  [16, 8],
  [-17, 1],
  [15, 2],
  [-15, 4],
  [17, 8],
]);

/**
 * `leaps` holds the points that a stepping piece attacks, at `rows[piece * Size.Squares + square]`, plus
 * `Bits.Words` times the pattern of its blocked legs or eyes. Piece 0 gives the points from which a horse would
 * attack the square, by the pattern of its diagonal neighbours.
 */
function leapTable(): { rows: Int32Array; leaps: Int32Array } {
  const { steps } = geometry;
  const rows = new Int32Array(Size.Pieces * Size.Squares);
  const leaps = new Int32Array(5 * SQUARES.length * PATTERNS * Bits.Words);
  let length = Bits.Words;

  function addRow(piece: number, from: number): void {
    const kind = piece & 7;
    const size = (kind === Kind.Horse || kind === Kind.Elephant || piece === 0 ? PATTERNS : 1) * Bits.Words;
    const first = ((piece || Kind.Horse) * Size.Squares + from) * Steps.Stride;
    if (steps[first] === 0) return;
    rows[piece * Size.Squares + from] = length;
    for (let at = first; steps[at] !== 0; at++) {
      const to = steps[at] >> 8;
      const leg = (steps[at] & 255) - from;
      const gate = (GATES.get(piece === 0 ? to - from - leg : leg) ?? 0) * Bits.Words;
      for (let set = 0; set < size; set += Bits.Words)
        if ((set & gate) === 0) leaps[length + set + zones[to]] |= 1 << bits[to];
    }
    length += size;
  }

  for (const square of SQUARES) {
    if (zones[square] === 1) addRow(0, square);
    for (const kind of [Kind.Soldier, Kind.Advisor, Kind.Elephant, Kind.Horse, Kind.General]) {
      addRow(kind, square);
      if (kind !== Kind.Horse) addRow(Side.Black | kind, square);
    }
    rows[(Side.Black | Kind.Horse) * Size.Squares + square] = rows[Kind.Horse * Size.Squares + square];
  }
  return { rows, leaps };
}

/** The number of bits in a word of ten. */
const ones = new Uint8Array(1024);
for (let word = 1; word < ones.length; word++) ones[word] = ones[word >> 1] + (word & 1);

export const bitboards = { zones, bits, ones, ...leapTable() };
