import type { Cuts } from './cuts.js';
import type { Floor } from './floor.js';
import { Travel } from './travel.js';

/** Stops searched in one call, after which it gives up, so that a huge level stays quick. */
const PATIENCE = 200_000;

/** Gives each box a goal of its own that it could be pushed to if it were alone. It needs no tables. */
export class Matching {
  private readonly travel: Travel;
  /** By goal cell: the cell of the box that has it, or 0. */
  private readonly owner: Int32Array;
  /** By box cell: its goal, and the box that wants that goal. */
  private readonly goal: Int32Array;
  private readonly rival: Int32Array;

  constructor(private readonly floor: Floor) {
    this.travel = new Travel(floor);
    this.owner = new Int32Array(floor.size);
    this.goal = new Int32Array(floor.size);
    this.rival = new Int32Array(floor.size);
  }

  /** The first box found to be left without a goal in the scanned region, or 0. */
  leftOver(cuts: Cuts, boxes: Int32Array, keeper: number): number {
    const { owner, goal } = this;
    const { goals, isGoal } = this.floor;
    for (const cell of goals) owner[cell] = 0;
    for (const box of boxes) {
      goal[box] = isGoal[box] ? box : 0;
      owner[box] = goal[box];
    }
    for (let index = 0, stops = 0; index < boxes.length && stops < PATIENCE; index++) {
      if (goal[boxes[index]] !== 0) continue;
      if (!this.augment(cuts, boxes[index], keeper)) return boxes[index];
      stops += this.travel.count;
    }
    return 0;
  }

  /** One search serves the whole alternating tree: a box whose goal is reached joins in as another source. */
  private augment(cuts: Cuts, first: number, keeper: number): boolean {
    const { owner, goal, rival, travel } = this;
    const { isGoal } = this.floor;
    if (cuts.order[first] === 0) return false;
    rival[first] = 0;
    travel.clear().from(first, cuts.facing(first, keeper));
    for (let stop = 0; stop < travel.count; stop++) {
      const cell = travel.cell[stop];
      const box = travel.cell[travel.origin[stop]];
      const holder = isGoal[cell] ? owner[cell] : box;
      if (holder === 0) {
        for (let taker = box, taken = cell; taker !== 0; taker = rival[taker]) {
          owner[taken] = taker;
          [goal[taker], taken] = [taken, goal[taker]];
        }
        return true;
      }
      if (holder !== box) {
        const found = travel.count;
        travel.from(holder, cuts.facing(holder, keeper));
        if (travel.count > found) rival[holder] = box;
      }
      travel.advance(cuts, 'push');
    }
    return false;
  }
}
