import { BOLD, Cells, type Colour, DIM, INVERSE, type Size, UNDERLINE } from './cells.js';
import { rgb } from './palette.js';

interface Pen {
  fg?: Colour;
  bg?: Colour;
  attributes: number;
}

const SETS: Readonly<Record<number, number>> = { 1: BOLD, 2: DIM, 4: UNDERLINE, 7: INVERSE };
const CLEARS: Readonly<Record<number, number>> = { 22: BOLD | DIM, 24: UNDERLINE, 27: INVERSE };

/** Reads a frame of text with true-colour styles, as Ink writes it, onto a page of the given colours. */
export function readFrame(frame: string, { width, height }: Size, page: { fg: Colour; bg: Colour }): Cells {
  const cells = new Cells(width, height, page);
  const pen: Pen = { attributes: 0 };
  for (const [y, line] of frame.split('\n').entries()) {
    const [plain, ...styled] = line.split('\x1b[');
    let x = cells.write(0, y, plain, pen);
    for (const part of styled) {
      const end = part.indexOf('m');
      restyle(pen, part.slice(0, end).split(';').map(Number));
      x = cells.write(x, y, part.slice(end + 1), pen);
    }
  }
  return cells;
}

function restyle(pen: Pen, [code, , red, green, blue]: readonly number[]): void {
  if (code === 38 || code === 39) pen.fg = code === 38 ? rgb(red, green, blue) : undefined;
  else if (code === 48 || code === 49) pen.bg = code === 48 ? rgb(red, green, blue) : undefined;
  else pen.attributes = (pen.attributes | (SETS[code] ?? 0)) & ~(CLEARS[code] ?? 0);
}
