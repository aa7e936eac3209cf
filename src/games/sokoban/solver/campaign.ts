import type { Random } from '../../../core/random.js';
import { Board } from './board.js';
import type { Deadlocks } from './deadlocks.js';
import { Fess, type Macro } from './fess.js';
import type { Meter } from './meter.js';
import { Packing } from './packing.js';
import { Plan } from './plan.js';
import type { Puzzle } from './puzzle.js';
import { Router } from './router.js';
import type { Pushes, Search } from './search.js';
import { ABSENT } from './table.js';
import { type Removal, Unpacking } from './unpacking.js';

/** A search backwards for a packing order, and a search forwards along it. It is won where the two meet. */
export class Campaign {
  private readonly backwardMeter: Meter;
  private readonly forwardMeter: Meter;
  private readonly unpacking: Unpacking;
  private readonly backward: Fess;
  private forward: Fess | null = null;
  /** The backward node that the forward search's plan leads from. */
  private planned = ABSENT;

  constructor(
    private readonly puzzle: Puzzle,
    removal: Removal,
    random: Random | null,
    private readonly deadlocks: Deadlocks,
    meter: Meter,
  ) {
    this.backwardMeter = meter.branch();
    this.forwardMeter = meter.branch();
    this.unpacking = new Unpacking(puzzle, removal, random, this.backwardMeter);
    this.backward = new Fess(puzzle.floor, this.unpacking, this.backwardMeter);
  }

  /** Does more work in each direction. Ends with null if that settles nothing. */
  *round(backwards: number, forwards: number): Search {
    return (yield* this.searchBackwards(backwards)) ?? (yield* this.searchForwards(forwards));
  }

  close(): void {
    this.backwardMeter.release();
    this.forwardMeter.release();
  }

  private *searchBackwards(work: number): Search {
    const { backward, forward, puzzle } = this;
    for (const root of backward.table.count === 0 ? this.unpacking.roots() : []) {
      backward.addRoot(root);
      yield;
    }
    for (const until = backward.work + work; backward.bestRank > 0 && backward.work < until; yield) {
      const node = backward.step();
      // Removing boxes only makes it easier, so under any rule a dead end is a proof.
      if (node === ABSENT) return 'unsolvable';
      const met = forward ? backward.board.findIn(forward.table) : ABSENT;
      if (forward && met !== ABSENT)
        return this.pushesOf([...forward.pathTo(met), ...backward.pathFrom(node)]);
    }
    const start = backward.board.place(puzzle.boxes, puzzle.keeper).findIn(backward.table);
    return start === ABSENT ? null : this.pushesOf(backward.pathFrom(start));
  }

  private *searchForwards(work: number): Search {
    const { backward } = this;
    const forward = this.forward && this.planned === backward.best ? this.forward : this.replan();
    for (const until = forward.work + work; forward.work < until; yield) {
      const node = forward.step();
      if (node === ABSENT) return 'unsolvable';
      const met = forward.board.findIn(backward.table);
      if (met !== ABSENT) return this.pushesOf([...forward.pathTo(node), ...backward.pathFrom(met)]);
    }
    return null;
  }

  private replan(): Fess {
    const { backward, puzzle, forwardMeter: meter } = this;
    const { best } = backward;
    meter.release();
    const plan = new Plan(puzzle, backward.positionOf(best), backward.pathFrom(best), meter);
    this.planned = best;
    this.forward = new Fess(puzzle.floor, new Packing(puzzle, plan, this.deadlocks, meter), meter);
    this.forward.addRoot(puzzle);
    return this.forward;
  }

  private pushesOf(macros: readonly Macro[]): Pushes {
    const { floor, boxes, keeper: start } = this.puzzle;
    const board = new Board(floor).place(boxes, start);
    const router = new Router(floor, this.forwardMeter);
    return macros.flatMap(({ from, to, keeper }) => {
      const haul = router.route(board.cells, board.keeper, from, to, keeper);
      if (!haul) throw new Error('a solution holds a macro move that cannot be played');
      board.shift(from, to, haul[haul.length - 1] >> 2);
      return haul;
    });
  }
}
