import { clamp, type Point, pointAt } from '../../../core/grid.js';
import type { MazeState } from '../../../games/maze/state.js';
import type { Trail } from '../../../games/maze/trail.js';
import { BOLD, type Rect } from '../../../terminal/cells.js';
import { chrome } from '../../look.js';
import { type Easel, hasPixels } from '../easel.js';
import { drawFrame, FRAMES } from '../marks.js';
import { mazeColours } from './colours.js';
import { type Layout, middleOf } from './layout.js';

/** The map's longer side, as a share of the window's shorter one, and its limits in pixels. */
const SIDE = { share: 0.25, least: 8, most: 24 };
/** How near, in columns, the player may come before the map goes to the opposite corner. */
const CLEARANCE = 10;

/** Shows where the window lies in the whole maze. Returns the cells that it covers, if there is room for it. */
export function drawMinimap(easel: Easel, layout: Layout, state: MazeState, trail: Trail): Rect | null {
  const { window, look } = easel;
  const { maze } = state;
  const side = Math.min(SIDE.most, Math.min(window.width, 2 * window.height) * SIDE.share);
  if (side < SIDE.least) return null;
  const scale = side / Math.max(maze.width, maze.height);
  const width = Math.max(2, Math.round(maze.width * scale));
  const height = 2 * Math.max(1, Math.round((maze.height * scale) / 2));
  const frame = placeFor(
    window,
    middleOf(layout, pointAt(state.player, maze.width)),
    width + 2,
    height / 2 + 2,
  );
  const colours = mazeColours(look);
  easel.fill(frame, ' ', { bg: colours.map });
  drawFrame(easel, frame, FRAMES.round, { fg: chrome(look).muted });
  const plot = (x: number, y: number, colour: number, glyph: string): void => {
    if (hasPixels(look)) easel.block(frame.x + 1 + x, 2 * frame.y + 2 + y, 1, 1, colour);
    else easel.put(frame.x + 1 + x, frame.y + 1 + (y >> 1), glyph, { fg: colour, attributes: BOLD });
  };
  const across = (share: number): number => clamp(Math.floor(share * width), 0, width - 1);
  const down = (share: number): number => clamp(Math.floor(share * height), 0, height - 1);
  const right = across((window.x + window.width - 1) / layout.width);
  const bottom = down((window.y + window.height - 1) / layout.height);
  for (let y = down(window.y / layout.height); y <= bottom; y++) {
    for (let x = across(window.x / layout.width); x <= right; x++) plot(x, y, colours.mapWindow, '·');
  }
  for (let y = 0; y < height && hasPixels(look); y++) {
    const row = Math.floor(((y + 0.5) * maze.height) / height) * maze.width;
    for (let x = 0; x < width; x++) {
      if (trail.visited(row + Math.floor(((x + 0.5) * maze.width) / width))) plot(x, y, colours.crumb, '·');
    }
  }
  const player = pointAt(state.player, maze.width);
  plot(width - 1, height - 1, colours.exit, '★');
  plot(across((player.x + 0.5) / maze.width), down((player.y + 0.5) / maze.height), colours.mapPlayer, '@');
  return frame;
}

function placeFor(window: Rect, player: Point, width: number, height: number): Rect {
  const x = window.x + window.width - width;
  const inTheWay = player.x > x - CLEARANCE && player.y < window.y + height + CLEARANCE / 2;
  return inTheWay
    ? { x: window.x, y: window.y + window.height - height, width, height }
    : { x, y: window.y, width, height };
}
