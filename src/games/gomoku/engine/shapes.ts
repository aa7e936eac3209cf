import type { Rule } from '../state.js';
import { FIVE_REACH } from './geometry.js';

/** What a stone on an empty cell would make on one line. "Open" shapes can grow into an open four. */
export enum Shape {
  /** Renju's overline, or two fours on the one line. */
  Foul = 1,
  Dead,
  One,
  OpenOne,
  Two,
  OpenTwo,
  WideTwo,
  WidestTwo,
  Three,
  WideThree,
  OpenThree,
  WideOpenThree,
  Four,
  OpenFour,
  Five,
}

enum Overline {
  Wins,
  IsNothing,
  IsFoul,
}

/** Classifies windows of a line for one player. A window is a bit a cell, with the cell in question central. */
class Classifier {
  private readonly known = new Map<number, Shape>();

  constructor(
    private readonly reach: number,
    private readonly overline: Overline,
  ) {}

  shapeOf(own: number, blocked: number): Shape {
    // Nothing behind the nearest block on either side matters.
    let [low, high] = [this.reach, this.reach];
    while (low > 0 && !(blocked & (1 << (low - 1)))) low--;
    while (high < 2 * this.reach && !(blocked & (1 << (high + 1)))) high++;
    const room = (2 << high) - (1 << low);
    return high - low < FIVE_REACH ? Shape.Dead : this.recall((own | (1 << this.reach)) & room, room);
  }

  private recall(own: number, room: number): Shape {
    const key = own | (room << 11);
    let shape = this.known.get(key);
    if (shape === undefined) {
      shape = this.classify(own, room);
      this.known.set(key, shape);
    }
    return shape;
  }

  /** A shape is named by the best that one more stone makes of it, and by how many cells do that. */
  private classify(own: number, room: number): Shape {
    const run = this.runOf(own);
    if (run === 5 || (run > 5 && this.overline === Overline.Wins)) return Shape.Five;
    if (run > 5) return this.overline === Overline.IsFoul ? Shape.Foul : Shape.Dead;
    let best = Shape.Dead;
    let ways = 0;
    for (let place = this.reach - FIVE_REACH; place <= this.reach + FIVE_REACH; place++) {
      if (!(room & ~own & (1 << place))) continue;
      const grown = narrowest(this.recall(own | (1 << place), room));
      if (grown > best) ways = 0;
      if (grown >= best) ways++;
      best = Math.max(best, grown);
    }
    const shape = shapeBefore(best, ways);
    return shape === Shape.OpenFour && run < 4 && this.overline === Overline.IsFoul ? Shape.Foul : shape;
  }

  private runOf(own: number): number {
    let [low, high] = [this.reach, this.reach];
    while (low > 0 && own & (1 << (low - 1))) low--;
    while (own & (1 << (high + 1))) high++;
    return high - low + 1;
  }
}

function narrowest(shape: Shape): Shape {
  if (shape === Shape.WideTwo || shape === Shape.WidestTwo) return Shape.OpenTwo;
  if (shape === Shape.WideThree) return Shape.Three;
  return shape === Shape.WideOpenThree ? Shape.OpenThree : shape;
}

function shapeBefore(grown: Shape, ways: number): Shape {
  switch (grown) {
    case Shape.Five:
      return ways > 1 ? Shape.OpenFour : Shape.Four;
    case Shape.OpenFour:
      return ways > 1 ? Shape.WideOpenThree : Shape.OpenThree;
    case Shape.Four:
      return ways > 2 ? Shape.WideThree : Shape.Three;
    case Shape.OpenThree:
      return ways > 3 ? Shape.WidestTwo : ways > 2 ? Shape.WideTwo : Shape.OpenTwo;
    case Shape.Three:
      return Shape.Two;
    case Shape.OpenTwo:
      return Shape.OpenOne;
    case Shape.Two:
      return Shape.One;
    default:
      return Shape.Dead;
  }
}

/**
 * Both players' shapes for a window of a line. The key is Black's bits, then White's; the edge of the board
 * sets both. An entry is Black's shape plus 16 times White's, and is worked out when it is first met, so
 * that the first move waits for no table.
 */
export class ShapeTable {
  /** How far a window reaches each way. Telling five from six takes one cell more. */
  readonly reach: number;
  readonly width: number;
  readonly entries: Uint8Array;
  private readonly black: Classifier;
  private readonly white: Classifier;

  constructor(rule: Rule) {
    this.reach = rule === 'freestyle' ? FIVE_REACH : FIVE_REACH + 1;
    this.width = 2 * this.reach + 1;
    this.entries = new Uint8Array(1 << (2 * this.width));
    this.white = new Classifier(this.reach, rule === 'standard' ? Overline.IsNothing : Overline.Wins);
    this.black = rule === 'renju' ? new Classifier(this.reach, Overline.IsFoul) : this.white;
  }

  /** For the cell at `place` in a line with these stones. */
  at(black: number, white: number, place: number): number {
    const span = (1 << this.width) - 1;
    const key =
      ((black >>> (place - this.reach)) & span) | (((white >>> (place - this.reach)) & span) << this.width);
    return this.entries[key] || this.fill(key);
  }

  fill(key: number): number {
    const black = key & ((1 << this.width) - 1);
    const white = key >> this.width;
    this.entries[key] = this.black.shapeOf(black, white) | (this.white.shapeOf(white, black) << 4);
    return this.entries[key];
  }
}
