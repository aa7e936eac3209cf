import type { Point } from '../../../core/grid.js';
import { FILES, RANKS } from '../../../games/xiangqi/board.js';
import { textWidth } from '../../../terminal/cells.js';
import type { Easel } from '../easel.js';
import { messages } from '../messages.js';
import { crossing, drawSlab, woodwork } from '../wood.js';
import { crossingOf, type Layout, SOUTH_BANK } from './layout.js';

/** Where cannons and soldiers start on the upper half of the board. */
const POSTS: readonly Point[] = [...[1, 7].map((x) => ({ x, y: 2 })), ...[2, 4, 6].map((x) => ({ x, y: 3 }))];
const PALACE_CENTRES: readonly Point[] = [1, RANKS - 2].map((y) => ({ x: 4, y }));

/** The empty board: wood, lines, palaces and river. It looks the same from either side. */
export function drawGrid(easel: Easel, layout: Layout, chinese: boolean): void {
  drawSlab(easel, layout, layout.roomy);
  drawLines(easel, layout);
  for (const centre of PALACE_CENTRES) drawPalace(easel, layout, crossingOf(layout, centre));
  for (const { x, y } of POSTS) {
    for (const rank of [y, RANKS - 1 - y]) {
      const at = crossingOf(layout, { x, y: rank });
      easel.put(at.x, at.y, '╬');
    }
  }
  const north = crossingOf(layout, { x: 0, y: SOUTH_BANK - 1 });
  const row = (north.y + crossingOf(layout, { x: 0, y: SOUTH_BANK }).y) >> 1;
  const half = 4 * layout.pitch.width;
  for (const [side, name] of [messages.xiangqi.riverLeft, messages.xiangqi.riverRight].entries()) {
    const text = name[chinese ? 'zh' : 'en'];
    easel.centre(north.x + side * half + 1, half, row, text, { fg: woodwork(easel.look).line });
  }
}

function drawLines(easel: Easel, layout: Layout): void {
  const first = crossingOf(layout, { x: 0, y: 0 });
  const last = crossingOf(layout, { x: FILES - 1, y: RANKS - 1 });
  const bank = (SOUTH_BANK - 1) * layout.pitch.height;
  for (let file = 0; file < FILES; file++) {
    const x = first.x + file * layout.pitch.width;
    if (file === 0 || file === FILES - 1)
      easel.fill({ x, y: first.y, width: 1, height: last.y - first.y }, '┃');
    else for (const y of [first.y, last.y - bank]) easel.fill({ x, y, width: 1, height: bank }, '│');
  }
  for (let rank = 0; rank < RANKS; rank++) {
    const { y } = crossingOf(layout, { x: 0, y: rank });
    easel.fill({ x: first.x, y, width: last.x - first.x, height: 1 }, rank % (RANKS - 1) === 0 ? '━' : '─');
    for (let file = 0; file < FILES; file++) {
      const glyph = crossing(file, rank, FILES, RANKS);
      const onBank = glyph === '┼' && (rank === SOUTH_BANK - 1 || rank === SOUTH_BANK);
      easel.put(first.x + file * layout.pitch.width, y, onBank ? '┴┬'[rank - SOUTH_BANK + 1] : glyph);
    }
  }
}

function drawPalace(easel: Easel, { pitch }: Layout, { x, y }: Point): void {
  if (pitch.height === 1) easel.put(x, y, '×');
  for (let row = 1; row < pitch.height; row++) {
    const column = Math.floor((row * pitch.width) / pitch.height + 0.4);
    easel.put(x - column, y - row, '╲');
    easel.put(x + column, y + row, '╲');
    easel.put(x + column, y - row, '╱');
    easel.put(x - column, y + row, '╱');
  }
}

/**
 * Files and ranks as the player's notation names them: ICCS letters and digits, or in Chinese each side's own
 * numbers. Where a piece reaches into the row of a name, `covered` says so and the name steps aside.
 */
export function drawCoordinates(
  easel: Easel,
  layout: Layout,
  flipped: boolean,
  covered: (point: Point) => boolean,
): void {
  const style = { fg: woodwork(easel.look).label };
  const inset = layout.roomy ? 1 : 0;
  const numbered = easel.look.language === 'zh';
  for (const [rank, row] of [
    [0, inset],
    [RANKS - 1, layout.height - 1 - inset],
  ]) {
    const redSide = (rank === 0) === flipped;
    const names = !numbered ? 'abcdefghi' : redSide ? '九八七六五四三二一' : '123456789';
    for (let file = 0; file < FILES; file++) {
      const name = names[flipped ? FILES - 1 - file : file];
      const { x, y } = crossingOf(layout, { x: file, y: rank });
      const aside = Math.abs(row - y) <= layout.reach.height && covered({ x: file, y: rank });
      easel.put(aside ? x - layout.reach.width - textWidth(name) : x, row, name, style);
    }
  }
  for (let rank = 0; rank < RANKS; rank++) {
    const { y } = crossingOf(layout, { x: 0, y: rank });
    const name = String(flipped ? rank : RANKS - 1 - rank);
    for (const x of [1 + inset, layout.width - 2 - inset]) easel.put(x, y, name, style);
  }
}
