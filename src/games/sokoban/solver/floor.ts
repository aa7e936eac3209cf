import { isFloor, type SokobanState, type Warehouse } from '../state.js';

/** What stands on a cell, in an array indexed by cell. */
export const FREE = 0;
export const BOX = 1;
export const WALL = 2;

/** The letters of directions 0 to 3. They turn clockwise, so `direction ^ 2` is the opposite one. */
export const LETTERS = 'urdl';

/** A warehouse as a graph. Floor cells are numbered from 1 in reading order, and 0 stands for every wall. */
export interface Floor {
  readonly warehouse: Warehouse;
  /** One more than the floor cells. */
  readonly size: number;
  /** The neighbour of each cell, at `cell * 4 + direction`. */
  readonly next: Int32Array;
  /** A cell's number in the warehouse, and the other way round. */
  readonly tileOf: Int32Array;
  readonly cellOf: Int32Array;
  readonly goals: Int32Array;
  readonly isGoal: Uint8Array;
}

export interface Position {
  readonly boxes: Int32Array;
  readonly keeper: number;
}

export function floorOf(warehouse: Warehouse): Floor {
  const { tiles, width } = warehouse;
  const cellOf = new Int32Array(tiles.length);
  let size = 1;
  for (let tile = 0; tile < tiles.length; tile++) if (isFloor(warehouse, tile)) cellOf[tile] = size++;
  const tileOf = new Int32Array(size);
  const next = new Int32Array(size * 4);
  const strides = [-width, 1, width, -1];
  cellOf.forEach((cell, tile) => {
    if (cell === 0) return;
    tileOf[cell] = tile;
    for (let side = 0; side < 4; side++) next[cell * 4 + side] = cellOf[tile + strides[side]];
  });
  const goals = Int32Array.from(warehouse.goals, (tile) => cellOf[tile]);
  const isGoal = new Uint8Array(size);
  for (const goal of goals) isGoal[goal] = 1;
  return { warehouse, size, next, tileOf, cellOf, goals, isGoal };
}

export function positionOf({ cellOf }: Floor, { boxes, keeper }: SokobanState): Position {
  return { boxes: Int32Array.from(boxes, (tile) => cellOf[tile]), keeper: cellOf[keeper] };
}

export function cellsWith({ size }: Floor, boxes: Iterable<number>): Uint8Array {
  const cells = new Uint8Array(size);
  cells[0] = WALL;
  for (const box of boxes) cells[box] = BOX;
  return cells;
}
