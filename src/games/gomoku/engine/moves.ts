import { SIZES } from '../state.js';
import type { Board } from './board.js';
import { aligned, FIVE_REACH, Grid, NO_CELL, STEPS } from './geometry.js';
import { highHalf, lowHalf, shapeIn, Threat } from './patterns.js';
import { MAX_PLY } from './scores.js';
import { Shape } from './shapes.js';
import { blockOf, nextFour, Plies, shapeAfter, winningFork } from './tactics.js';

/**
 * The move lists of a search, one above the other. A list is a range of `entries`, each of which is
 * `urge * 1024 + cell`, so that the largest is the move to try next.
 */
export class Moves {
  private readonly entries = new Int32Array(MAX_PLY * SIZES.most ** 2);
  /** By player and cell: an addition to the urge, learnt from the search so far. */
  readonly history = new Int32Array(2 * Grid.Cells);
  /** Where the top list ends. Whoever added a list sets it back. */
  end = 0;
  /** Cells that answer the threat in hand hold the current `stamp`. */
  private readonly answers = new Int32Array(Grid.Cells);
  private stamp = 0;

  constructor(private readonly board: Board) {}

  /** Brings the most urgent of the entries from `at` to `end` to `at`, and returns its cell. */
  pick(at: number, end: number): number {
    const { entries } = this;
    let best = at;
    let entry = entries[at];
    for (let other = at + 1; other < end; other++) {
      if (entries[other] <= entry) continue;
      best = other;
      entry = entries[other];
    }
    entries[best] = entries[at];
    entries[at] = entry;
    return entry & (Grid.Cells - 1);
  }

  cellAt(at: number): number {
    return this.entries[at] & (Grid.Cells - 1);
  }

  urgeAt(at: number): number {
    return this.entries[at] >> 10;
  }

  /** The empty cells near a stone, or all the others. */
  addEmpty(near: boolean, least: Threat = Threat.None): void {
    const { board } = this;
    for (let row = Grid.Margin; row < Grid.Margin + board.size; row++) {
      let cells = board.emptyIn(row) & (near ? board.nearIn(row) : ~board.nearIn(row));
      for (; cells !== 0; cells &= cells - 1) {
        const cell = (row << Grid.Shift) + 31 - Math.clz32(cells & -cells);
        if (least === Threat.None || board.threat(cell, board.mover) >= least) this.add(cell);
      }
    }
  }

  /**
   * If the other player threatens a plain win, adds every move that might stop it, and returns the plies in
   * which any other move loses. Otherwise adds nothing and returns 0. Neither player has a five to make.
   */
  addDefences(): number {
    const { board } = this;
    const attacker = board.mover ^ 1;
    const start = this.end;
    let openFours = board.count(attacker, Threat.OpenFour);
    const plies = 1 + (openFours > 0 ? Plies.OpenFour : Plies.Fork);
    if (openFours > 0) {
      let cell = nextFour(board, attacker, Threat.OpenFour);
      this.addSpoilers(cell);
      while (--openFours > 0) {
        cell = nextFour(board, attacker, Threat.OpenFour, cell);
        this.keepSpoilers(start, cell);
      }
    } else {
      const fork = winningFork(board, attacker);
      if (fork === NO_CELL) return 0;
      this.addSpoilers(fork);
      this.addCounters(
        board.threat(fork, attacker) === Threat.FourThree ? blockOf(board, fork, attacker) : NO_CELL,
      );
    }
    let four = nextFour(board, board.mover, Threat.Four);
    for (; four !== NO_CELL; four = nextFour(board, board.mover, Threat.Four, four)) this.add(four);
    return plies;
  }

  private add(cell: number): void {
    const { board } = this;
    const { urge, nearLast, nearOwn } = board.patterns;
    const { mover } = board;
    const shapes = lowHalf(urge[board.pattern(cell, mover)]) + highHalf(urge[board.pattern(cell, mover ^ 1)]);
    const nearness =
      nearLast[Grid.Cells + cell - board.played(1)] + nearOwn[Grid.Cells + cell - board.played(2)];
    this.entries[this.end++] = ((shapes + nearness + this.history[mover * Grid.Cells + cell]) << 10) | cell;
  }

  /** Adds a defence once. The mover's fours are left for the end, since every one of them is added. */
  private addAnswer(cell: number): void {
    if (this.answers[cell] === this.stamp) return;
    this.answers[cell] = this.stamp;
    if (this.board.threat(cell, this.board.mover) < Threat.Four) this.add(cell);
  }

  /** The cells on which the mover's stone lessens the other player's threat on `target`. */
  private addSpoilers(target: number): void {
    const { board } = this;
    const attacker = board.mover ^ 1;
    const pattern = board.pattern(target, attacker);
    const threat = board.threat(target, attacker);
    this.stamp++;
    this.addAnswer(target);
    for (let axis = 0; axis < 4; axis++) {
      if (shapeIn(pattern, axis) < (threat === Threat.OpenFour ? Shape.Four : Shape.OpenThree)) continue;
      for (let steps = -FIVE_REACH; steps <= FIVE_REACH; steps++) {
        const cell = target + steps * STEPS[axis];
        if (steps === 0 || !board.isEmpty(cell)) continue;
        const shape = shapeAfter(board, target, axis, attacker, board.mover, steps);
        const spoilt = (pattern & ~(15 << (4 * axis))) | (shape << (4 * axis));
        if (board.patterns.threats[spoilt] < threat) this.addAnswer(cell);
      }
    }
  }

  /** Keeps, of the list from `start`, the moves that spoil `target` too. */
  private keepSpoilers(start: number, target: number): void {
    const { end, entries } = this;
    this.addSpoilers(target);
    this.end = start;
    for (let at = start; at < end; at++) {
      if (this.answers[this.cellAt(at)] === this.stamp) entries[this.end++] = entries[at];
    }
  }

  /** The moves that prepare a counter-four: on `block` if the fork forces that reply, or else anywhere. */
  private addCounters(block: number): void {
    const { board } = this;
    for (let row = Grid.Margin; row < Grid.Margin + board.size; row++) {
      for (let cells = board.emptyIn(row) & board.nearIn(row); cells !== 0; cells &= cells - 1) {
        const cell = (row << Grid.Shift) + 31 - Math.clz32(cells & -cells);
        if (block !== NO_CELL && !aligned(cell, block)) continue;
        if (hasThree(board.pattern(cell, board.mover))) this.addAnswer(cell);
      }
    }
  }
}

function hasThree(pattern: number): boolean {
  return (
    Math.max(shapeIn(pattern, 0), shapeIn(pattern, 1), shapeIn(pattern, 2), shapeIn(pattern, 3)) >=
    Shape.Three
  );
}
