import type { Rule } from '../state.js';
import { Grid } from './geometry.js';
import { Shape, ShapeTable } from './shapes.js';
import { LEAST_WORTHY, NEARNESS_REACH, nearnessOf, termsOf, type Weights } from './weights.js';

/** What a stone on an empty cell would make on all four lines together. */
export enum Threat {
  None,
  Three,
  DoubleThree,
  Four,
  /** A four that also builds on another line. */
  FourPlus,
  FourThree,
  /** An open four, or two fours. */
  OpenFour,
  Five,
}

export enum Legality {
  Allowed,
  Forbidden,
  /** Two threes by shape, of which one may prove unable to grow. */
  Doubtful,
}

/** A pattern is one player's four shapes on a cell, four bits an axis. Renju's Black adds this bit. */
export const RESTRICTED = 0x1_0000;

/** The 24 orders of the four axes, as shifts. */
const ORDERS = [0, 4, 8, 12].flatMap((a, _, all) =>
  all.flatMap((b) => all.flatMap((c) => (a !== b && a !== c && b !== c ? [a, b, c, 24 - a - b - c] : []))),
);

/** Everything that is looked up under one rule. Two numbers share an entry as `low + high * 65536`. */
export class Patterns {
  readonly shapes: ShapeTable;
  readonly threats: Uint8Array;
  readonly legality: Uint8Array;
  /** Low: to the mover. High: to the other player. */
  readonly worth: Int32Array;
  /** Low: as the mover's pattern. High: as the other player's. */
  readonly urge: Int32Array;
  /** By `Grid.Cells` plus the difference of two cells. */
  readonly nearLast: Int16Array;
  readonly nearOwn: Int16Array;
  readonly situations: Int16Array;

  constructor(
    readonly rule: Rule,
    private readonly weights: Weights,
  ) {
    const length = rule === 'renju' ? 2 * RESTRICTED : RESTRICTED;
    this.shapes = new ShapeTable(rule);
    this.threats = new Uint8Array(length);
    this.legality = new Uint8Array(length);
    this.worth = new Int32Array(length);
    this.urge = new Int32Array(length);
    this.nearLast = byDifference(weights.nearLast);
    this.nearOwn = byDifference(weights.nearOwn);
    this.situations = Int16Array.from(weights.situations);
    for (let a = Shape.Foul; a <= Shape.Five; a++) {
      for (let b = Shape.Foul; b <= a; b++) {
        for (let c = Shape.Foul; c <= b; c++) for (let d = Shape.Foul; d <= c; d++) this.enter(a, b, c, d);
      }
    }
  }

  private enter(a: Shape, b: Shape, c: Shape, d: Shape): void {
    const { moverWorth, waiterWorth, attack, defence } = this.weights;
    const terms = termsOf(a, b, c, d);
    const worth = a < LEAST_WORTHY ? 0 : packedSum(terms, moverWorth, waiterWorth);
    const urge = packedSum(terms, attack, defence);
    const threat = threatOf(a, b);
    const renju = this.rule === 'renju';
    const legality = renju ? legalityOf(a, b, c, d) : Legality.Allowed;
    // A point that may be forbidden promises no win, but a stone nearby could free its four.
    const suspected = a >= Shape.Four || d === Shape.Foul ? Threat.Four : Threat.Three;
    for (let at = 0; at < ORDERS.length; at += 4) {
      const pattern =
        (a << ORDERS[at]) | (b << ORDERS[at + 1]) | (c << ORDERS[at + 2]) | (d << ORDERS[at + 3]);
      this.threats[pattern] = threat;
      this.worth[pattern] = worth;
      this.urge[pattern] = urge;
      if (!renju) continue;
      this.legality[RESTRICTED | pattern] = legality;
      this.threats[RESTRICTED | pattern] = legality === Legality.Allowed ? threat : suspected;
      this.worth[RESTRICTED | pattern] = legality === Legality.Allowed ? worth : 0;
      this.urge[RESTRICTED | pattern] = legality === Legality.Allowed ? urge : urge & 0xffff;
    }
  }
}

export function lowHalf(packed: number): number {
  return (packed << 16) >> 16;
}

export function highHalf(packed: number): number {
  return (packed + 0x8000) >> 16;
}

export function shapeIn(pattern: number, axis: number): Shape {
  return (pattern >> (4 * axis)) & 15;
}

function packedSum(terms: readonly number[], low: readonly number[], high: readonly number[]): number {
  let sum = 0;
  for (let at = 0; at < terms.length; at++) sum += low[terms[at]] + (high[terms[at]] << 16);
  return sum;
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

function byDifference(weights: readonly number[]): Int16Array {
  const table = new Int16Array(2 * Grid.Cells).fill(weights[0]);
  for (let down = -NEARNESS_REACH; down <= NEARNESS_REACH; down++) {
    for (let across = -NEARNESS_REACH; across <= NEARNESS_REACH; across++) {
      const difference = down * Grid.Width + across;
      table[Grid.Cells + difference] = weights[nearnessOf(difference)];
    }
  }
  return table;
}
