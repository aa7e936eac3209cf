import type { SKRSContext2D } from '@napi-rs/canvas';
import type { Rect } from '../../src/terminal/cells.js';

/** U+2500 to U+257F: the arms up, right, down and left, each 0 (none), 1 (light), 2 (heavy) or 3 (double). */
const ARMS = `
  0101 0202 1010 2020 0101 0202 1010 2020 0101 0202 1010 2020 0110 0210 0120 0220
  0011 0012 0021 0022 1100 1200 2100 2200 1001 1002 2001 2002 1110 1210 2110 1120
  2120 2210 1220 2220 1011 1012 2011 1021 2021 2012 1022 2022 0111 0112 0211 0212
  0121 0122 0221 0222 1101 1102 1201 1202 2101 2102 2201 2202 1111 1112 1211 1212
  2111 1121 2121 2112 2211 1122 1221 2212 1222 2122 2221 2222 0101 0202 1010 2020
  0303 3030 0310 0130 0330 0013 0031 0033 1300 3100 3300 1003 3001 3003 1310 3130
  3330 1013 3031 3033 0313 0131 0333 1303 3101 3303 1313 3131 3333 0110 0011 1001
  1100 0000 0000 0000 0001 1000 0100 0010 0002 2000 0200 0020 0201 1020 0102 2010`
  .trim()
  .split(/\s+/);

const DASHES = { '┄┅┆┇': 3, '┈┉┊┋': 4, '╌╍╎╏': 2 };
const DOUBLE = 3;
const THICKNESS = [0, 1, 3, 5];

/** U+2596 to U+259F: the quarters that are filled, 1 top left, 2 top right, 4 bottom left, 8 bottom right. */
const QUARTERS = [4, 8, 1, 13, 9, 7, 11, 2, 6, 14];

/** Draws a block or box-drawing character as terminals do, from edge to edge. False for any other. */
export function drawShape(pen: SKRSContext2D, glyph: string, cell: Rect, paper: string): boolean {
  const code = glyph.codePointAt(0) ?? 0;
  if (code < 0x2500 || code > 0x259f) return false;
  pen.save();
  pen.translate(cell.x, cell.y);
  if (code >= 0x2580) drawBlock(pen, code, cell);
  else if ('╱╲╳'.includes(glyph)) drawDiagonals(pen, glyph, cell);
  else drawLines(pen, glyph, [...ARMS[code - 0x2500]].map(Number), cell, paper);
  pen.restore();
  return true;
}

function drawBlock(pen: SKRSContext2D, code: number, { width, height }: Rect): void {
  const eighths = (left: number, top: number, right: number, bottom: number): void => {
    const [x, y] = [Math.round((left * width) / 8), Math.round((top * height) / 8)];
    pen.fillRect(x, y, Math.round((right * width) / 8) - x, Math.round((bottom * height) / 8) - y);
  };
  if (code === 0x2580) eighths(0, 0, 8, 4);
  else if (code <= 0x2588) eighths(0, 0x2588 - code, 8, 8);
  else if (code <= 0x258f) eighths(0, 0, 0x2590 - code, 8);
  else if (code === 0x2590) eighths(4, 0, 8, 8);
  else if (code <= 0x2593) {
    pen.globalAlpha *= (code - 0x2590) / 4;
    eighths(0, 0, 8, 8);
  } else if (code === 0x2594) eighths(0, 0, 8, 1);
  else if (code === 0x2595) eighths(7, 0, 8, 8);
  else {
    for (let quarter = 0; quarter < 4; quarter++) {
      const [x, y] = [(quarter & 1) * 4, (quarter >> 1) * 4];
      if (QUARTERS[code - 0x2596] & (1 << quarter)) eighths(x, y, x + 4, y + 4);
    }
  }
}

function drawDiagonals(pen: SKRSContext2D, glyph: string, { width, height }: Rect): void {
  pen.beginPath();
  for (const start of glyph === '╳' ? [0, width] : [glyph === '╲' ? 0 : width]) {
    pen.moveTo(start, 0);
    pen.lineTo(width - start, height);
  }
  pen.stroke();
}

function drawLines(pen: SKRSContext2D, glyph: string, arms: number[], cell: Rect, paper: string): void {
  const { width, height } = cell;
  const [up, right, down, left] = arms;
  const [x, y] = [Math.floor(width / 2) - 0.5, Math.floor(height / 2) - 0.5];
  if ('╭╮╯╰'.includes(glyph)) {
    pen.beginPath();
    pen.moveTo(x, up ? 0 : height);
    pen.arcTo(x, y, left ? 0 : width, y, x - 0.5);
    pen.lineTo(left ? 0 : width, y);
    pen.stroke();
    return;
  }
  const strokes = (thickness: (arm: number) => number): void => {
    const [north, east, south, west] = arms.map(thickness);
    const [reachX, reachY] = [Math.max(north, south, 1) / 2, Math.max(east, west, 1) / 2];
    pen.fillRect(x - north / 2, 0, north, y + reachY);
    pen.fillRect(x - south / 2, y - reachY, south, height - y + reachY);
    pen.fillRect(0, y - west / 2, x + reachX, west);
    pen.fillRect(x - reachX, y - east / 2, width - x + reachX, east);
  };
  strokes((arm) => THICKNESS[arm]);
  pen.fillStyle = paper;
  if (arms.includes(DOUBLE)) strokes((arm) => (arm === DOUBLE ? 3 : 0));
  const dashes = Object.entries(DASHES).find(([glyphs]) => glyphs.includes(glyph))?.[1] ?? 0;
  for (let dash = 1; dash <= dashes; dash++) {
    if (right) pen.fillRect(Math.round((width * dash) / dashes) - 2, 0, 2, height);
    if (down) pen.fillRect(0, Math.round((height * dash) / dashes) - 3, width, 3);
  }
}
