import { Assignment, IMPOSSIBLE } from './assignment.js';
import { Corrals } from './corral.js';
import { distancesTo } from './distances.js';
import { BOX, cellsWith, FREE } from './floor.js';
import { Freeze } from './freeze.js';
import { Heap } from './heap.js';
import { Exhausted, type Meter } from './meter.js';
import type { Puzzle } from './puzzle.js';
import { Reach } from './reach.js';
import type { Ending, Pushes, Search } from './search.js';
import { ABSENT, Table } from './table.js';
import { firstSide } from './travel.js';

export type Measure = 'pushes' | 'moves';

const PARENT = 0;
const PUSH = 1;
const COST = 2;
const BOUND = 3;
const FIELDS = 4;

/** A key is the estimated total, then the pushes still needed, capped at this, to prefer deep nodes. */
const TIE_RANGE = 256;
const MAX_KEY = 0x7fff_ffff;

/**
 * A* over pushes, bounded by a minimum-cost matching. For fewest pushes a position holds the keeper's region,
 * and for fewest moves the keeper's very cell.
 */
export class Optimal implements Search {
  readonly complete = true;
  private readonly table: Table;
  private readonly open: Heap;
  private readonly assignment: Assignment;
  private readonly freeze: Freeze;
  private readonly corrals: Corrals;
  private readonly reach: Reach;
  private readonly after: Reach;
  private readonly cells: Uint8Array;
  private readonly boxes: Int32Array;

  constructor(
    private readonly puzzle: Puzzle,
    private readonly measure: Measure,
    private readonly meter: Meter,
  ) {
    const { floor, dead, boxes, keeper } = puzzle;
    const distances = distancesTo(puzzle, floor.goals, 'push', meter);
    this.assignment = new Assignment(boxes.length, distances, (work) => meter.spend(work));
    this.table = new Table(floor.size, FIELDS, meter);
    this.open = new Heap(meter);
    this.freeze = new Freeze(floor, dead);
    this.corrals = new Corrals(floor, dead);
    this.reach = new Reach(floor);
    this.after = new Reach(floor);
    this.cells = cellsWith(floor, boxes);
    this.boxes = boxes.slice();
    this.table.load(boxes);
    this.table.find(this.nameOf(keeper));
    const root = this.table.add();
    this.table.set(root, BOUND, this.match(keeper));
    this.enqueue(root);
  }

  step(): Ending | null {
    const { table, open, cells, boxes } = this;
    if (open.size === 0) return 'exhausted';
    const key = open.leastKey;
    const node = open.pop();
    if (key !== this.keyOf(node)) return null;
    if (table.get(node, BOUND) === 0) return this.pushesTo(node);
    for (const box of boxes) cells[box] = FREE;
    table.unpack(node, boxes);
    for (const box of boxes) cells[box] = BOX;
    this.expand(node);
    return null;
  }

  private expand(node: number): void {
    const { table, cells, boxes, reach, corrals } = this;
    const { next } = this.puzzle.floor;
    const keeper = table.keeper(node);
    reach.flood(cells, keeper);
    this.meter.nodes++;
    this.meter.spend(reach.area * 2);
    const forced = corrals.find(cells, boxes, boxes.length, reach);
    if (forced === 0) return;
    this.match(keeper);
    table.load(boxes);
    // Bringing a push forward keeps the number of pushes, but not of moves.
    if (forced > 0 && this.measure === 'pushes') {
      for (let index = 0; index < forced; index++) {
        const push = corrals.pushes[index];
        this.tryPush(node, boxes.indexOf(push >> 2), push & 3);
      }
      return;
    }
    for (let index = 0; index < boxes.length; index++) {
      for (let direction = 0; direction < 4; direction++) {
        if (reach.steps[next[boxes[index] * 4 + (direction ^ 2)]] !== 0) this.tryPush(node, index, direction);
      }
    }
  }

  private tryPush(parent: number, index: number, direction: number): void {
    const { table, cells, boxes } = this;
    const { next } = this.puzzle.floor;
    const from = boxes[index];
    const to = next[from * 4 + direction];
    if (cells[to] !== FREE || this.puzzle.dead[to]) return;
    cells[from] = FREE;
    cells[to] = BOX;
    const keeper = this.freeze.kills(cells, to) ? 0 : this.nameOf(from);
    cells[to] = FREE;
    cells[from] = BOX;
    if (keeper === 0) return;

    const price = this.measure === 'pushes' ? 1 : this.reach.steps[next[from * 4 + (direction ^ 2)]];
    const cost = table.get(parent, COST) + price;
    table.toggle(from);
    table.toggle(to);
    const known = table.find(keeper);
    const node = known === ABSENT ? table.add() : known;
    table.toggle(from);
    table.toggle(to);
    this.meter.spend(20);
    if (known === ABSENT) {
      table.set(node, BOUND, this.assignment.with(index, (to * 4 + (direction ^ 2)) * boxes.length));
    } else if (cost >= table.get(node, COST)) return;
    table.set(node, PARENT, parent);
    table.set(node, PUSH, from * 4 + direction);
    table.set(node, COST, cost);
    this.enqueue(node);
  }

  private nameOf(keeper: number): number {
    if (this.measure === 'moves') return keeper;
    this.meter.spend(this.after.flood(this.cells, keeper).area);
    return this.after.least;
  }

  private match(keeper: number): number {
    const { boxes, assignment } = this;
    for (let index = 0; index < boxes.length; index++) {
      const side = firstSide(this.puzzle.bare.facing(boxes[index], keeper));
      assignment.rows[index] = (boxes[index] * 4 + side) * boxes.length;
    }
    return assignment.solve();
  }

  private keyOf(node: number): number {
    const bound = this.table.get(node, BOUND);
    return (this.table.get(node, COST) + bound) * TIE_RANGE + Math.min(bound, TIE_RANGE - 1);
  }

  private enqueue(node: number): void {
    if (this.table.get(node, BOUND) === IMPOSSIBLE) return;
    const key = this.keyOf(node);
    if (key > MAX_KEY) throw new Exhausted();
    this.open.push(key, node);
  }

  private pushesTo(goal: number): Pushes {
    const pushes: Pushes = [];
    for (let node = goal; node !== 0; node = this.table.get(node, PARENT))
      pushes.push(this.table.get(node, PUSH));
    return pushes.reverse();
  }
}
