import { Cells, type Colour, DEFAULT, type Rect, type Style, textWidth } from '../../terminal/cells.js';
import { chrome, type Look } from '../look.js';
import { asciiFor } from './ascii.js';

/** Rows of pixels, a letter each. A letter that has no ink is transparent. */
export type Sprite = readonly string[];
export type Inks = Readonly<Record<string, Colour | undefined>>;

const LOWER_HALF = '▄';
const UPPER_HALF = '▀';

/** Whether this player's terminal can show pictures made of coloured blocks. */
export function hasPixels({ depth, ascii }: Look): boolean {
  return depth > 0 && !ascii;
}

/** Reads sprites that stand side by side, with a space between them. */
export function spriteSheet(sheet: string): Sprite[] {
  const lines = sheet.trim().split(/\n\s*/);
  const rows = lines.map((line) => line.split(' '));
  return rows[0].map((_, index) => rows.map((row) => row[index]));
}

export function mirrored(sprite: Sprite): Sprite {
  return sprite.map((row) => [...row].reverse().join(''));
}

function commonestInk(letters: string, inks: Inks): Colour | undefined {
  const count = (letter: string): number => (inks[letter] === undefined ? 0 : letters.split(letter).length);
  return inks[[...new Set(letters)].reduce((best, letter) => (count(letter) > count(best) ? letter : best))];
}

/**
 * Draws in the coordinates of a whole board, and keeps what falls inside `window`.
 * A pixel is half a cell: one column wide, and counted two to a row.
 */
export class Easel {
  readonly cells: Cells;

  constructor(
    readonly window: Rect,
    readonly look: Look,
  ) {
    const { page, text } = chrome(look);
    this.cells = new Cells(window.width, window.height, { fg: text, bg: page });
  }

  put(x: number, y: number, glyph: string, style?: Style): number {
    return this.cells.put(x - this.window.x, y - this.window.y, this.shown(glyph), style);
  }

  write(x: number, y: number, text: string, style?: Style): void {
    let column = x;
    for (const glyph of text) column += this.put(column, y, glyph, style);
  }

  /** Writes in the middle of the `width` columns from `x`. */
  centre(x: number, width: number, y: number, text: string, style?: Style): void {
    this.write(x + Math.floor((width - textWidth(text)) / 2), y, text, style);
  }

  /** `glyph` is one column wide. */
  fill({ x, y, width, height }: Rect, glyph: string, style: Style = {}): void {
    const { window, cells } = this;
    const shown = this.shown(glyph);
    const left = Math.max(x - window.x, 0);
    const right = Math.min(x + width - window.x, window.width);
    const bottom = Math.min(y + height - window.y, window.height);
    for (let row = Math.max(y - window.y, 0); row < bottom && left < right; row++) {
      // Only the ends can cut a wide character, so the rest need not pay for `put`.
      cells.put(left, row, shown, style);
      if (right > left + 1) cells.put(right - 1, row, shown, style);
      for (let at = row * window.width + left + 1; at < row * window.width + right - 1; at++) {
        cells.glyphs[at] = shown;
        if (style.fg !== undefined) cells.fg[at] = style.fg;
        if (style.bg !== undefined) cells.bg[at] = style.bg;
        cells.attributes[at] = style.attributes ?? 0;
      }
    }
  }

  /** Changes the background alone. */
  tint({ x, y, width, height }: Rect, colour: Colour): void {
    for (let row = y; row < y + height; row++) {
      for (let column = x; column < x + width; column++) {
        const at = this.indexOf(column, row);
        if (at >= 0) this.cells.bg[at] = colour;
      }
    }
  }

  /** What is drawn at a cell; a blank outside the window. */
  cellAt(x: number, y: number): Required<Style> & { readonly glyph: string } {
    const { glyphs, fg, bg, attributes } = this.cells;
    const at = this.indexOf(x, y);
    if (at < 0) return { glyph: ' ', fg: DEFAULT, bg: DEFAULT, attributes: 0 };
    return { glyph: glyphs[at], fg: fg[at], bg: bg[at], attributes: attributes[at] };
  }

  /** Paints a rectangle of pixels. */
  block(x: number, y: number, width: number, height: number, colour: Colour): void {
    const { window } = this;
    const left = Math.max(x - window.x, 0);
    const right = Math.min(x + width - window.x, window.width);
    const bottom = Math.min(y + height - 2 * window.y, 2 * window.height);
    for (let row = Math.max(y - 2 * window.y, 0); row < bottom; row++) {
      const start = (row >> 1) * window.width;
      for (let column = left; column < right; column++) this.paintHalf(start + column, row & 1, colour);
    }
  }

  sprite(x: number, y: number, sprite: Sprite, inks: Inks): void {
    for (const [row, letters] of sprite.entries()) {
      for (let column = 0; column < letters.length; column++) {
        const ink = inks[letters[column]];
        if (ink !== undefined) this.block(x + column, y + row, 1, 1, ink);
      }
    }
  }

  /**
   * Paints a sprite that moves, and so is sent again and again. Its own inks become the backgrounds of its cells,
   * so that a row takes few changes of colour and its solid cells are blanks. Paint no pixels over it.
   */
  actor(x: number, y: number, sprite: Sprite, inks: Inks): void {
    this.sprite(x, y, sprite, inks);
    for (let row = y >> 1; 2 * row < y + sprite.length; row++) {
      const main = commonestInk((sprite[2 * row - y] ?? '') + (sprite[2 * row + 1 - y] ?? ''), inks);
      for (let column = x; column < x + sprite[0].length; column++) {
        const { glyph, fg, bg } = this.cellAt(column, row);
        if (glyph === LOWER_HALF && fg === main) this.put(column, row, UPPER_HALF, { fg: bg, bg: fg });
      }
    }
  }

  private paintHalf(at: number, lower: number, colour: Colour): void {
    const { glyphs, fg, bg, attributes } = this.cells;
    if (lower) fg[at] = colour;
    else {
      if (glyphs[at] !== LOWER_HALF) fg[at] = bg[at];
      bg[at] = colour;
    }
    glyphs[at] = fg[at] === bg[at] ? ' ' : LOWER_HALF;
    attributes[at] = 0;
  }

  private indexOf(x: number, y: number): number {
    const { window } = this;
    const [column, row] = [x - window.x, y - window.y];
    const within = column >= 0 && row >= 0 && column < window.width && row < window.height;
    return within ? row * window.width + column : -1;
  }

  private shown(glyph: string): string {
    return this.look.ascii ? asciiFor(glyph) : glyph;
  }
}
