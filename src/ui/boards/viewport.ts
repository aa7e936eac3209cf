import { clamp, type Direction, inside, type Point } from '../../core/grid.js';
import { BOLD, type Rect, type Size } from '../../terminal/cells.js';
import { chrome } from '../look.js';
import { celebrate } from './celebration.js';
import type { Easel } from './easel.js';
import { ARROWS } from './marks.js';
import type { Picture, Scene } from './view.js';

/** The share of the window, on each side, that the player does not enter without it jumping. */
const MARGIN = 0.15;

/** Where each board was last scrolled to, so that it rests there until the player nears an edge. */
const resting = new WeakMap<object, Point>();

export function fits(size: Size, room: Size): boolean {
  return size.width <= room.width && size.height <= room.height;
}

/** The largest of the layouts, given smallest first, that `zoom` allows and that fits; else the smallest. */
export function largestFitting<L extends Size>(layouts: readonly L[], room: Size, zoom: number | null): L {
  return layouts.slice(0, zoom ?? layouts.length).findLast((layout) => fits(layout, room)) ?? layouts[0];
}

/**
 * The part of `board` to show so that `focus` is in view.
 * The place is remembered under `owner`, and taken over from `earlier` if `owner` is new.
 */
export function windowOn(board: Size, room: Size, focus: Rect, owner: object, earlier = owner): Rect {
  const width = clamp(room.width, 0, board.width);
  const height = clamp(room.height, 0, board.height);
  if (fits(board, room)) return { x: 0, y: 0, width, height };
  const from = resting.get(owner) ?? resting.get(earlier);
  const x = clamp(follow(from?.x, width, focus.x, focus.width), 0, board.width - width);
  const y = clamp(follow(from?.y, height, focus.y, focus.height), 0, board.height - height);
  resting.set(owner, { x, y });
  return { x, y, width, height };
}

function follow(start: number | undefined, span: number, focus: number, focusSpan: number): number {
  const margin = Math.ceil(span * MARGIN);
  const stays = start !== undefined && focus >= start + margin && focus + focusSpan <= start + span - margin;
  return stays ? start : focus - Math.floor((span - focusSpan) / 2);
}

/** Adds what every board has, the edge marks and the celebration. `locate` takes the board's coordinates. */
export function finish(
  easel: Easel,
  board: Size,
  { celebration }: Pick<Scene, 'celebration'>,
  locate: (x: number, y: number) => Point | null,
): Picture {
  const { window, cells } = easel;
  markEdges(easel, board);
  if (celebration !== null) celebrate(easel, celebration);
  return {
    cells,
    pointAt: (x, y) =>
      inside({ x, y }, window.width, window.height) ? locate(x + window.x, y + window.y) : null,
  };
}

/** The square under a cell, where squares of `pitch` start at `origin` and number `count`. */
export function squareUnder(x: number, y: number, origin: Point, pitch: Size, count: Size): Point | null {
  const point = { x: Math.floor((x - origin.x) / pitch.width), y: Math.floor((y - origin.y) / pitch.height) };
  return inside(point, count.width, count.height) ? point : null;
}

function markEdges(easel: Easel, board: Size): void {
  const { x, y, width, height } = easel.window;
  const { accent, page } = chrome(easel.look);
  const mark = (direction: Direction, column: number, row: number): void => {
    easel.put(column, row, ARROWS[direction], { fg: accent, bg: page, attributes: BOLD });
  };
  for (const share of [1 / 3, 2 / 3]) {
    const [column, row] = [x + Math.floor(width * share), y + Math.floor(height * share)];
    if (y > 0) mark('up', column, y);
    if (y + height < board.height) mark('down', column, y + height - 1);
    if (x > 0) mark('left', x, row);
    if (x + width < board.width) mark('right', x + width - 1, row);
  }
}

/** Those of the `count` squares of `pitch` that the window touches. */
export function squaresIn(window: Rect, pitch: Size, count: Size): Rect {
  const x = Math.max(0, Math.floor(window.x / pitch.width));
  const y = Math.max(0, Math.floor(window.y / pitch.height));
  const right = Math.min(count.width, Math.ceil((window.x + window.width) / pitch.width));
  const bottom = Math.min(count.height, Math.ceil((window.y + window.height) / pitch.height));
  return { x, y, width: right - x, height: bottom - y };
}
