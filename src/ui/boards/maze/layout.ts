import type { Point } from '../../../core/grid.js';
import type { Maze } from '../../../games/maze/state.js';
import type { Rect, Size } from '../../../terminal/cells.js';
import type { Look } from '../../look.js';
import { hasPixels } from '../easel.js';

/** In pixels. A cell's top and left walls lie along its own first rows and columns. */
interface Scale {
  readonly pitch: Size;
  /** How thick the upright and the level walls are. */
  readonly wall: Size;
  /** How far below its top a wall's foot is drawn, and how far to the right. */
  readonly rise: number;
  readonly lean: number;
  /** The side of the character's sprite; 0 where it is text. */
  readonly sprite: number;
}

/** Its own size is in character cells. */
export interface Layout extends Scale, Size {}

type Row = readonly [
  pitchX: number,
  pitchY: number,
  wallX: number,
  wallY: number,
  rise: number,
  lean: number,
  sprite: number,
];

const OBLIQUE: readonly Row[] = [
  [5, 4, 1, 1, 1, 1, 0],
  [7, 6, 2, 1, 2, 1, 4],
  [9, 7, 2, 1, 2, 1, 4],
  [11, 10, 2, 2, 3, 1, 6],
  [14, 13, 3, 2, 3, 1, 8],
  [18, 16, 4, 3, 4, 2, 8],
];

/** The first has thin lines for walls, and a character cell to a maze cell. */
const FLAT: readonly Row[] = [
  [2, 2, 1, 2, 0, 0, 0],
  [4, 4, 1, 1, 0, 0, 0],
  [5, 5, 1, 1, 0, 0, 4],
  [8, 8, 1, 1, 0, 0, 5],
  [10, 10, 2, 2, 0, 0, 6],
  [12, 12, 2, 2, 0, 0, 8],
];

/** Without pixels, a cell must be a whole number of rows. */
const LETTERED_OBLIQUE: readonly Row[] = [OBLIQUE[0], [8, 6, 2, 2, 2, 1, 0], [10, 8, 2, 2, 2, 1, 0]];
const LETTERED_FLAT: readonly Row[] = [FLAT[0], FLAT[1], [7, 8, 2, 2, 0, 0, 0]];

/** From the smallest up. */
export function layoutsFor({ width, height }: Maze, oblique: boolean, look: Look): Layout[] {
  const rows = hasPixels(look) ? (oblique ? OBLIQUE : FLAT) : oblique ? LETTERED_OBLIQUE : LETTERED_FLAT;
  return rows.map(([pitchX, pitchY, wallX, wallY, rise, lean, sprite]) => ({
    pitch: { width: pitchX, height: pitchY },
    wall: { width: wallX, height: wallY },
    rise,
    lean,
    sprite,
    width: width * pitchX + wallX + lean,
    height: Math.ceil((height * pitchY + wallY + rise) / 2),
  }));
}

export function isThin({ pitch }: Layout): boolean {
  return pitch.height === 2;
}

/** The pixels of a cell's floor that no wall hides. */
export function floorOf({ pitch, wall, rise, lean }: Layout, { x, y }: Point): Rect {
  const [left, top] = [wall.width + lean, wall.height + rise];
  return {
    x: x * pitch.width + left,
    y: y * pitch.height + top,
    width: pitch.width - left,
    height: pitch.height - top,
  };
}

/** The character cell in the middle of a cell's floor. */
export function middleOf(layout: Layout, point: Point): Point {
  const { x, y, width, height } = floorOf(layout, point);
  return { x: x + ((width - 1) >> 1), y: (y + (height >> 1)) >> 1 };
}
