import type { Direction } from '../../core/grid.js';
import type { Rect, Style } from '../../terminal/cells.js';
import type { Easel } from './easel.js';

export const ARROWS: Readonly<Record<Direction, string>> = { up: '▲', down: '▼', left: '◄', right: '►' };

/** The corners from top left to bottom right, then the level side and the upright one. */
export const FRAMES = {
  light: '┌┐└┘─│',
  round: '╭╮╰╯─│',
  heavy: '┏┓┗┛━┃',
  dashed: '┏┓┗┛╍╏',
  double: '╔╗╚╝═║',
} as const;

export function drawCorners(easel: Easel, { x, y, width, height }: Rect, frame: string, style: Style): void {
  for (let corner = 0; corner < 4; corner++) {
    easel.put(x + (corner & 1) * (width - 1), y + (corner >> 1) * (height - 1), frame[corner], style);
  }
}

export function drawFrame(easel: Easel, area: Rect, frame: string, style: Style): void {
  const { x, y, width, height } = area;
  for (const row of [y, y + height - 1]) easel.fill({ x, y: row, width, height: 1 }, frame[4], style);
  for (const column of [x, x + width - 1]) easel.fill({ x: column, y, width: 1, height }, frame[5], style);
  drawCorners(easel, area, frame, style);
}

/** Marks an area one row high by a pair of characters at its ends. */
export function drawEnds(easel: Easel, { x, y, width }: Rect, pair: string, style: Style): void {
  easel.put(x, y, pair[0], style);
  easel.put(x + width - 1, y, pair[1], style);
}

/** Starts quickly and settles gently. */
export function eased(progress: number): number {
  return 1 - (1 - progress) ** 2;
}
