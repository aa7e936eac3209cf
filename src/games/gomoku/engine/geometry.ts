import { type Point, pointAt } from '../../../core/grid.js';

/**
 * The engine's cells are `row * 32 + column` on a 32×32 grid, with the board set in five rows and columns.
 * Every line then fits one 32-bit word, and no look along a line leaves the grid. Cell 0 stands for "none".
 */
export enum Grid {
  Shift = 5,
  Width = 32,
  Margin = 5,
  Cells = 1024,
}

export const NO_CELL = 0;

export enum Player {
  Black,
  White,
}

/** From a cell to the next along each axis: across, down, and the two diagonals. */
export const STEPS = Int32Array.of(1, Grid.Width, Grid.Width + 1, 1 - Grid.Width);

/** Two stones farther apart than this share no five. */
export const FIVE_REACH = 4;

export function cellOf(point: number, size: number): number {
  const { x, y } = pointAt(point, size);
  return (y + Grid.Margin) * Grid.Width + x + Grid.Margin;
}

export function pointOf(cell: number): Point {
  return { x: (cell % Grid.Width) - Grid.Margin, y: (cell >> Grid.Shift) - Grid.Margin };
}

/** Numbers the lines of all four axes, 64 to each. */
export function lineOf(cell: number, axis: number): number {
  const x = cell & (Grid.Width - 1);
  const y = cell >> Grid.Shift;
  return axis * 64 + (axis === 0 ? y : axis === 1 ? x : axis === 2 ? x - y + Grid.Width : x + y);
}

/** The cell's bit in its line. */
export function placeOf(cell: number, axis: number): number {
  return axis === 1 ? cell >> Grid.Shift : cell & (Grid.Width - 1);
}

const ALIGNED = new Uint8Array(2 * Grid.Cells);
for (const step of STEPS) {
  for (let steps = -FIVE_REACH; steps <= FIVE_REACH; steps++) ALIGNED[Grid.Cells + step * steps] = 1;
}

/** Whether one five could hold both cells. */
export function aligned(a: number, b: number): boolean {
  return ALIGNED[Grid.Cells + a - b] === 1;
}
