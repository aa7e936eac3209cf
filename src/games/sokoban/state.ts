import type { Direction } from '../../core/grid.js';

export const OUTSIDE = 0;
export const WALL = 1;
export const FLOOR = 2;
export const GOAL = 3;

/** What never changes in a level. A cell is `y * width + x`. No floor or goal lies on the edge. */
export interface Warehouse {
  readonly width: number;
  readonly height: number;
  /** `OUTSIDE`, `WALL`, `FLOOR` or `GOAL` for each cell. */
  readonly tiles: Readonly<Uint8Array>;
  readonly goals: readonly number[];
  /** Boxes and goals drawn on `OUTSIDE` cells, as XSB characters. They take no part in the game. */
  readonly decoration: ReadonlyMap<number, string>;
}

export interface SokobanState {
  readonly warehouse: Warehouse;
  /** A box keeps its place in this list as it moves. A move that pushes nothing keeps the very same list. */
  readonly boxes: readonly number[];
  readonly keeper: number;
  readonly facing: Direction;
  readonly pushes: number;
  /** How many boxes stand on goals. */
  readonly placed: number;
}

export interface SokobanControl {
  /** The cell of the box that was clicked and awaits a destination. */
  readonly selected: number | null;
  /** The cells to which that box can be pushed. */
  readonly destinations: readonly number[];
}

export function isFloor({ tiles }: Warehouse, cell: number): boolean {
  return tiles[cell] >= FLOOR;
}

/** What a step adds to a cell's number. */
export function stride({ width }: Warehouse, direction: Direction): number {
  if (direction === 'up') return -width;
  if (direction === 'down') return width;
  return direction === 'left' ? -1 : 1;
}
