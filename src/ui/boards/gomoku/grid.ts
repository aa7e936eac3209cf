import type { Point } from '../../../core/grid.js';
import { columnName } from '../../../games/gomoku/points.js';
import { UNDERLINE } from '../../../terminal/cells.js';
import type { Easel } from '../easel.js';
import { crossing, drawSlab, woodwork } from '../wood.js';
import { betweenCells, type Layout, middleOf, spotOf } from './layout.js';

/** The empty board: wood, lines, star points and coordinates. */
export function drawGrid(easel: Easel, layout: Layout, size: number): void {
  drawSlab(easel, layout, layout.roomy);
  if (betweenCells(layout)) ruleBetweenCells(easel, layout, size);
  else ruleThroughCells(easel, layout, size);
  const style = { fg: woodwork(easel.look).label };
  for (const star of starPoints(size)) {
    const { x, y } = middleOf(spotOf(layout, star));
    if (betweenCells(layout)) easel.write(x, y, '▗▖', {});
    else easel.put(x, y, easel.look.ascii || easel.look.depth === 0 ? '+' : '•', style);
  }
  const { origin, width, height, roomy } = layout;
  for (let index = 0; index < size; index++) {
    const { x, y } = middleOf(spotOf(layout, { x: index, y: index }));
    const row = String(size - index);
    easel.write(origin.x - 2, y, row.padStart(2), style);
    easel.put(x, height - (roomy ? 2 : 1), columnName(index), style);
    if (!roomy) continue;
    easel.write(width - 4, y, row, style);
    easel.put(x, 1, columnName(index), style);
  }
}

function ruleThroughCells(easel: Easel, layout: Layout, size: number): void {
  const { pitch } = layout;
  const first = middleOf(spotOf(layout, { x: 0, y: 0 }));
  const [width, height] = [(size - 1) * pitch.width, (size - 1) * pitch.height];
  // Stones are hard to pick out of a mesh of lines that has their own colour.
  const dotted = easel.look.ascii || easel.look.depth === 0;
  for (let index = 0; index < size && !dotted; index++) {
    const outer = index === 0 || index === size - 1;
    easel.fill({ x: first.x, y: first.y + index * pitch.height, width, height: 1 }, outer ? '━' : '─');
    easel.fill({ x: first.x + index * pitch.width, y: first.y, width: 1, height }, outer ? '┃' : '│');
  }
  for (let y = 0; y < size; y++) {
    for (let x = 0; x < size; x++) {
      const glyph = dotted ? '·' : crossing(x, y, size, size);
      easel.put(first.x + x * pitch.width, first.y + y * pitch.height, glyph);
    }
  }
}

/** No character has lines along two of its edges, so the level ones are underlining. */
function ruleBetweenCells(easel: Easel, layout: Layout, size: number): void {
  const { pitch } = layout;
  const first = middleOf(spotOf(layout, { x: 0, y: 0 }));
  for (let row = 0; row <= (size - 1) * pitch.height; row++) {
    const style = { attributes: row % pitch.height === 0 ? UNDERLINE : 0 };
    for (let column = 0; column <= (size - 1) * pitch.width; column++) {
      const glyph = row > 0 && column % pitch.width === 0 ? '▕' : ' ';
      easel.put(first.x + column, first.y + row, glyph, column > 0 ? style : {});
    }
  }
}

function starPoints(size: number): Point[] {
  const centre = size % 2 === 1 ? [{ x: size >> 1, y: size >> 1 }] : [];
  if (size < 9) return centre;
  const inset = size < 13 ? 2 : 3;
  const lines = [inset, size - 1 - inset];
  return [...centre, ...lines.flatMap((x) => lines.map((y) => ({ x, y })))];
}
