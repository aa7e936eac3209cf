import { Shorts } from '../../../../core/kernel/arrays.js';
import { KINDS, PAIRS, Shape, TERMS_PER_KIND, Threat } from './constants.js';

/** A pattern is one player's four shapes on a cell, four bits an axis. Renju's Black adds this bit. */
export const RESTRICTED = 0x10000;

/** A label is a pattern's kind, shifted left by this, and its `Threat`. Renju's Black has kinds of its own. */
export const THREAT_BITS = 3;
export const THREAT_MASK = 7;

export enum Legality {
  Allowed,
  Forbidden,
  /** Two threes by shape, of which one may prove unable to grow. */
  Doubtful,
}

export const LABELS = changetype<StaticArray<u16>>(memory.data(2 * 2 * RESTRICTED));
/** By kind. */
export const LEGALITY = changetype<StaticArray<u8>>(memory.data(2 * KINDS));
const BEST_SHAPE = changetype<StaticArray<u8>>(memory.data(2 * KINDS));
const TERMS_OF = changetype<Shorts>(memory.data(2 * KINDS * TERMS_PER_KIND));

let kinds = 0;
for (let a = Shape.Foul; a <= Shape.Five; a++) {
  for (let b = Shape.Foul; b <= a; b++) {
    for (let c = Shape.Foul; c <= b; c++) for (let d = Shape.Foul; d <= c; d++) enter(kinds++, a, b, c, d);
  }
}

export function bestShapeOf(kind: i32): Shape {
  return BEST_SHAPE[kind];
}

export function termOf(kind: i32, index: i32): i32 {
  return TERMS_OF[kind * TERMS_PER_KIND + index];
}

/** The shapes come best first. */
function enter(kind: i32, a: Shape, b: Shape, c: Shape, d: Shape): void {
  const terms = kind * TERMS_PER_KIND;
  TERMS_OF[terms] = pair(a, b);
  TERMS_OF[terms + 1] = pair(a, c);
  TERMS_OF[terms + 2] = pair(a, d);
  TERMS_OF[terms + 3] = pair(b, c);
  TERMS_OF[terms + 4] = pair(b, d);
  TERMS_OF[terms + 5] = pair(c, d);
  TERMS_OF[terms + 6] = i16(PAIRS + ((a - 1) * a * (a + 1)) / 6 + pair(b, c));
  BEST_SHAPE[kind] = u8(a);
  BEST_SHAPE[KINDS + kind] = u8(a);
  const legality = legalityOf(a, b, c, d);
  LEGALITY[KINDS + kind] = u8(legality);
  const label = (kind << THREAT_BITS) | threatOf(a, b);
  // A point that may be forbidden promises no win, but a stone nearby could free its four.
  const suspected = a >= Shape.Four || d === Shape.Foul ? Threat.Four : Threat.Three;
  const restricted = legality === Legality.Allowed ? label : ((KINDS + kind) << THREAT_BITS) | suspected;
  for (let i = 0; i < 16; i += 4) {
    for (let j = 0; j < 16; j += 4) {
      for (let k = 0; k < 16; k += 4) {
        if (i === j || i === k || j === k) continue;
        const pattern = (a << i) | (b << j) | (c << k) | (d << (24 - i - j - k));
        LABELS[pattern] = u16(label);
        LABELS[RESTRICTED | pattern] = u16(restricted);
      }
    }
  }
}

function pair(better: Shape, worse: Shape): i16 {
  return i16((better * (better - 1)) / 2 + worse - 1);
}

function threatOf(best: Shape, second: Shape): Threat {
  if (best === Shape.Five) return Threat.Five;
  if (best === Shape.OpenFour || second === Shape.Four) return Threat.OpenFour;
  if (best === Shape.Four) {
    if (second >= Shape.OpenThree) return Threat.FourThree;
    return second >= Shape.OpenTwo ? Threat.FourPlus : Threat.Four;
  }
  if (second >= Shape.OpenThree) return Threat.DoubleThree;
  return best >= Shape.OpenThree ? Threat.Three : Threat.None;
}

function legalityOf(a: Shape, b: Shape, c: Shape, d: Shape): Legality {
  if (a === Shape.Five) return Legality.Allowed;
  if (d === Shape.Foul || b >= Shape.Four) return Legality.Forbidden;
  return (a >= Shape.Four ? c : b) >= Shape.OpenThree ? Legality.Doubtful : Legality.Allowed;
}
