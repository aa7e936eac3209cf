import { BOLD, type Cells, COVERED, type Colour, DEFAULT, DIM, INVERSE, UNDERLINE } from './cells.js';
import { channels, isAmong256, nearestOf16, nearestOf256 } from './palette.js';
import type { ColourDepth } from './terminal.js';

const ATTRIBUTE_CODES = [
  [BOLD, 1],
  [DIM, 2],
  [UNDERLINE, 4],
  [INVERSE, 7],
] as const;

/** The attributes that make a blank cell show its foreground colour. */
const SHOWS_ON_BLANK = UNDERLINE | INVERSE;
const FOREGROUND = 30;
const BACKGROUND = 40;
const BRIGHT = 60;
const MOST_REMEMBERED_COLOURS = 1024;

/** Remembers what a terminal shows, and writes the fewest escapes that turn it into the next screen. */
export class ScreenDiff {
  private shown: Cells | null = null;
  private readonly codes = new Map<number, string>();
  /** The terminal's cursor as a cell index, or -1 where it is not known. */
  private cursor = -1;
  private fg = '';
  private bg = '';
  private attributes = -1;

  constructor(private readonly depth: ColourDepth) {}

  /** Makes the next update redraw everything. */
  forget(): void {
    this.shown = null;
    this.cursor = -1;
    this.attributes = -1;
  }

  /** `next` must not change afterwards. */
  update(next: Cells): string {
    const { width, glyphs } = next;
    if (this.shown?.width !== width || this.shown.height !== next.height) this.forget();
    let output = '';
    for (let at = 0; at < glyphs.length; at++) {
      if (glyphs[at] === COVERED || this.unchanged(next, at)) continue;
      output += this.moveTo(at, width) + this.restyle(next, at) + glyphs[at];
      const after = at + (glyphs[at + 1] === COVERED ? 2 : 1);
      this.cursor = after % width === 0 ? -1 : after;
    }
    this.shown = next;
    return output;
  }

  private unchanged(next: Cells, at: number): boolean {
    const { shown } = this;
    if (!shown || shown.glyphs[at] !== next.glyphs[at] || shown.attributes[at] !== next.attributes[at])
      return false;
    if (this.depth === 0) return true;
    return shown.bg[at] === next.bg[at] && (shown.fg[at] === next.fg[at] || isBlank(next, at));
  }

  private moveTo(at: number, width: number): string {
    if (at === this.cursor) return '';
    const row = Math.floor(at / width);
    const ahead = at - this.cursor;
    if (this.cursor >= row * width && ahead > 0) return `\x1b[${ahead === 1 ? '' : ahead}C`;
    return `\x1b[${row + 1};${(at % width) + 1}H`;
  }

  private restyle(next: Cells, at: number): string {
    const codes: (string | number)[] = [];
    const attributes = next.attributes[at];
    if (this.attributes < 0 || this.attributes & ~attributes) {
      codes.push(0);
      [this.fg, this.bg, this.attributes] = ['', '', 0];
    }
    for (const [bit, code] of ATTRIBUTE_CODES) if (attributes & ~this.attributes & bit) codes.push(code);
    this.attributes = attributes;
    if (this.depth > 0) {
      const fg = isBlank(next, at) ? this.fg : this.colourCode(next.fg[at], FOREGROUND);
      const bg = this.colourCode(next.bg[at], BACKGROUND);
      if (fg !== this.fg) codes.push(fg);
      if (bg !== this.bg) codes.push(bg);
      [this.fg, this.bg] = [fg, bg];
    }
    return codes.length > 0 ? `\x1b[${codes.join(';')}m` : '';
  }

  private colourCode(colour: Colour, layer: number): string {
    const key = layer === FOREGROUND ? colour * 2 : colour * 2 + 1;
    let code = this.codes.get(key);
    if (code === undefined) {
      code = sgrColour(colour, layer, this.depth);
      if (this.codes.size >= MOST_REMEMBERED_COLOURS) this.codes.clear();
      this.codes.set(key, code);
    }
    return code;
  }
}

function isBlank({ glyphs, attributes }: Cells, at: number): boolean {
  return glyphs[at] === ' ' && !(attributes[at] & SHOWS_ON_BLANK);
}

function sgrColour(colour: Colour, layer: number, depth: ColourDepth): string {
  if (colour === DEFAULT) return `${layer + 9}`;
  // A colour that the 256 hold exactly has a shorter code.
  if (depth === 3 && !isAmong256(colour)) return `${layer + 8};2;${channels(colour).join(';')}`;
  if (depth >= 2) return `${layer + 8};5;${nearestOf256(colour)}`;
  const index = nearestOf16(colour);
  return `${index < 8 ? layer + index : layer + BRIGHT + index - 8}`;
}
