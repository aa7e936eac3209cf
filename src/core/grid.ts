/** A cell, counted from 0 at the top left. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export const DIRECTIONS = ['up', 'down', 'left', 'right'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const OFFSET: Readonly<Record<Direction, Point>> = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
};

export const OPPOSITE: Readonly<Record<Direction, Direction>> = {
  up: 'down',
  down: 'up',
  left: 'right',
  right: 'left',
};

export function step(from: Point, direction: Direction): Point {
  return { x: from.x + OFFSET[direction].x, y: from.y + OFFSET[direction].y };
}

export function inside({ x, y }: Point, width: number, height: number): boolean {
  return x >= 0 && y >= 0 && x < width && y < height;
}

/** One step, or none at the edge of the board. */
export function stepWithin(from: Point, direction: Direction, width: number, height: number): Point {
  const to = step(from, direction);
  return inside(to, width, height) ? to : from;
}

export function samePoint(a: Point | null | undefined, b: Point | null | undefined): boolean {
  return !!a && !!b && a.x === b.x && a.y === b.y;
}

export function pointAt(index: number, width: number): Point {
  return { x: index % width, y: Math.floor(index / width) };
}

export function indexOf({ x, y }: Point, width: number): number {
  return y * width + x;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}
