import { INT, type Ints } from '../arrays.js';
import { Steps, steps } from '../board/geometry.js';
import { Kind, Size } from '../constants.js';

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

export const zones = changetype<Ints>(memory.data(INT * Size.Squares));
export const bits = changetype<Ints>(memory.data(INT * Size.Squares));

/**
 * `leaps` holds the points that a stepping piece attacks, at `rows[piece * Size.Squares + square]`, plus
 * `Bits.Words` times the pattern of its blocked legs or eyes. Piece 0 gives the points from which a horse would
 * attack the square, by the pattern of its diagonal neighbours.
 */
export const leaps = changetype<Ints>(memory.data(INT * 5 * 90 * PATTERNS * Bits.Words, 16));
export const rows = changetype<Ints>(memory.data(INT * Size.Pieces * Size.Squares));

/** By the step to a neighbouring point, its bit in a pattern of four straight or four diagonal neighbours. */
function gateOf(step: i32): i32 {
  if (step === -1 || step === -17) return 1;
  if (step === -16 || step === 15) return 2;
  return step === 1 || step === -15 ? 4 : 8;
}

/** Returns the end of the row. */
function addRow(piece: i32, from: i32, start: i32): i32 {
  const stepper = piece === 0 ? Kind.Horse : piece;
  const patterns = (stepper & 7) === Kind.Horse || (stepper & 7) === Kind.Elephant ? PATTERNS : 1;
  let end = start;
  rows[piece * Size.Squares + from] = start;
  for (let at = (stepper * Size.Squares + from) * Steps.Stride; steps[at] !== 0; at++) {
    const to = steps[at] >> 8;
    const block = steps[at] & 255;
    const gate = gateOf(piece === 0 ? to - block : block - from);
    for (let pattern = 0; pattern < patterns; pattern++) {
      if ((pattern & gate) === 0) leaps[start + pattern * Bits.Words + zones[to]] |= 1 << bits[to];
    }
    end = start + patterns * Bits.Words;
  }
  return end;
}

for (let square = 0; square < Size.Squares; square++) {
  zones[square] = (square >> 4) / 3;
  bits[square] = 10 * ((square >> 4) % 3) + (square & 15);
}

for (let at = 0, end = 0; at < Size.Pieces * Size.Squares; at++)
  end = addRow(at / Size.Squares, at % Size.Squares, end);
