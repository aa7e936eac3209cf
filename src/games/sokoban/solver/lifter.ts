import type { Board } from './board.js';
import { Cuts } from './cuts.js';
import { type Floor, FREE } from './floor.js';
import type { Meter } from './meter.js';
import { Shape } from './shape.js';
import { Travel, type Way } from './travel.js';

/** Work for each place that a box can be taken to, in cells visited. */
const STOP_WORK = 14;

/** Finds macro moves: everywhere that one box can be taken while the others stay put. */
export class Lifter {
  readonly cuts: Cuts;
  /** Stop 0 is where the box stands. */
  readonly travel: Travel;
  readonly shape: Shape;

  constructor(
    private readonly floor: Floor,
    private readonly way: Way,
    private readonly barred: Uint8Array,
    private readonly meter: Meter,
  ) {
    this.cuts = new Cuts(floor);
    this.travel = new Travel(floor);
    this.shape = new Shape(floor);
  }

  /** If the box can move, takes it off `board.cells`, for the caller to put back, and finds its stops. */
  lift(board: Board, box: number): boolean {
    const { cells, keeper, reach } = board;
    const { next } = this.floor;
    let sides = 0;
    let movable = false;
    for (let side = 0; side < 4; side++) {
      const stand = next[box * 4 + side];
      if (reach.steps[stand] === 0) continue;
      sides |= 1 << side;
      const to = this.way === 'push' ? next[box * 4 + (side ^ 2)] : stand;
      const needed = this.way === 'push' ? to : next[stand * 4 + side];
      if (cells[needed] === FREE && !this.barred[to]) movable = true;
    }
    if (!movable) return false;
    cells[box] = FREE;
    this.cuts.scan(cells, keeper);
    this.travel.clear().from(box, sides).run(this.cuts, this.way, this.barred);
    this.shape.lift(board, box);
    this.meter.spend(this.cuts.area * 2 + this.travel.count * STOP_WORK + board.count * 3);
    return true;
  }
}
