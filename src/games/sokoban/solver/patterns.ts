import type { Board } from './board.js';
import { BOX } from './floor.js';
import type { Meter } from './meter.js';

interface Pattern {
  readonly boxes: Int32Array;
  /** A bit per cell: the keeper's region with only these boxes on the board. */
  readonly region: Int32Array;
}

/** What a pattern costs beyond its region. */
const PATTERN_BYTES = 800;

/**
 * Sets of boxes proved to be a deadlock whatever else is on the board. A list holds three numbers for each
 * pattern: two of its boxes, which rule most positions out, and its place in `all`.
 */
export class Patterns {
  private readonly all: Pattern[] = [];
  private readonly inOrder: number[] = [];
  private readonly byCell: number[][];

  constructor(
    cellCount: number,
    private readonly meter: Meter,
  ) {
    this.byCell = Array.from({ length: cellCount }, () => []);
  }

  get count(): number {
    return this.all.length;
  }

  learn(board: Board): void {
    const { cells, area } = board.flood();
    this.meter.claim(PATTERN_BYTES);
    const region = this.meter.ints((cells.length >> 5) + 1);
    for (const cell of cells.subarray(0, area)) region[cell >> 5] |= 1 << (cell & 31);
    const boxes = board.boxes.slice(0, board.count);
    const place = this.all.push({ boxes, region }) - 1;
    const last = boxes.length - 1;
    this.inOrder.push(boxes[0], boxes[last], place);
    boxes.forEach((box, index) => {
      this.byCell[box].push(boxes[(index + 1) % boxes.length], boxes[(index + last) % boxes.length], place);
    });
  }

  /** Whether a pattern with a box on this cell holds. */
  holdAt(board: Board, box: number): boolean {
    return this.anyHolds(board, this.byCell[box], 0);
  }

  /** Whether a pattern holds that was learnt after the first `count`. */
  holdSince(board: Board, count: number): boolean {
    return this.anyHolds(board, this.inOrder, count * 3);
  }

  private anyHolds({ cells, keeper }: Board, list: readonly number[], first: number): boolean {
    this.meter.spend((list.length - first) >> 3);
    for (let at = first; at < list.length; at += 3) {
      if ((cells[list[at]] & cells[list[at + 1]]) !== BOX) continue;
      const { boxes, region } = this.all[list[at + 2]];
      let present = 0;
      while (present < boxes.length && cells[boxes[present]] === BOX) present++;
      if (present === boxes.length && region[keeper >> 5] & (1 << (keeper & 31))) return true;
    }
    return false;
  }
}
