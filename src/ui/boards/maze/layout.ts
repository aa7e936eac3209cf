import { inside, type Point } from '../../../core/grid.js';
import type { Maze } from '../../../games/maze/state.js';
import type { Rect, Size } from '../../../terminal/cells.js';
import type { Look } from '../../look.js';
import { hasPixels } from '../easel.js';
import { fits, largestFitting } from '../viewport.js';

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
  [6, 5, 1, 1, 1, 1, 4],
  [7, 6, 2, 1, 2, 1, 4],
  [9, 8, 2, 1, 2, 1, 5],
  [11, 10, 2, 2, 3, 1, 6],
  [14, 13, 3, 2, 3, 1, 8],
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
export function layoutsFor(maze: Maze, oblique: boolean, look: Look): Layout[] {
  const rows = hasPixels(look) ? (oblique ? OBLIQUE : FLAT) : oblique ? LETTERED_OBLIQUE : LETTERED_FLAT;
  return rows.map(([pitchX, pitchY, wallX, wallY, rise, lean, sprite]) =>
    layoutOf(maze, {
      pitch: { width: pitchX, height: pitchY },
      wall: { width: wallX, height: wallY },
      rise,
      lean,
      sprite,
    }),
  );
}

/** How much wider than high, and how much larger than its scale has it, a cell may be stretched; and the columns left free. */
const STRETCH = { aspect: 1.3, most: 1.5, margin: 2 };

/** The largest layout that `zoom` allows and that fits. If no larger one would, its cells grow to use the room. */
export function fitted(layouts: readonly Layout[], maze: Maze, room: Size, zoom: number | null): Layout {
  const layout = largestFitting(layouts, room, zoom);
  if (isThin(layout) || !fits(layout, room) || layout !== largestFitting(layouts, room, null)) return layout;
  const { pitch, wall, rise, lean, sprite } = layout;
  const widest = Math.floor((room.width - STRETCH.margin - wall.width - lean) / maze.width);
  const tallest = Math.floor((2 * room.height - wall.height - rise) / maze.height);
  const pixels = Math.min(tallest, widest, Math.floor(pitch.height * STRETCH.most));
  // Text stands on whole rows.
  const height = Math.max(pitch.height, sprite === 0 ? pixels & ~1 : pixels);
  const width = Math.max(pitch.width, Math.min(widest, Math.floor(height * STRETCH.aspect)));
  return layoutOf(maze, { ...layout, pitch: { width, height } });
}

function layoutOf(maze: Maze, scale: Scale): Layout {
  const { pitch, wall, rise, lean, sprite } = scale;
  return {
    pitch,
    wall,
    rise,
    lean,
    sprite,
    width: maze.width * pitch.width + wall.width + lean,
    height: Math.ceil((maze.height * pitch.height + wall.height + rise) / 2),
  };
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

/** The editor's point under a character cell: it counts the cells and the places for walls between them. */
export function halfCellAt(
  { pitch, wall, rise, lean }: Layout,
  maze: Maze,
  column: number,
  row: number,
): Point | null {
  const lower = 2 * row + 1;
  const onUpright = column % pitch.width < wall.width + lean;
  const onLevel = lower % pitch.height < wall.height + Math.max(rise, 1);
  const x = 2 * Math.floor(column / pitch.width) - Number(onUpright);
  const y = 2 * Math.floor(lower / pitch.height) - Number(onLevel);
  return inside({ x, y }, 2 * maze.width - 1, 2 * maze.height - 1) ? { x, y } : null;
}

/** The character cell in the middle of a cell's floor. */
export function middleOf(layout: Layout, point: Point): Point {
  const { x, y, width, height } = floorOf(layout, point);
  return { x: x + ((width - 1) >> 1), y: (y + (height >> 1)) >> 1 };
}
