import { type Cells, COVERED } from './cells.js';

const LOOKALIKES: Readonly<Record<string, string>> = {
  '-': '─━═·–—−',
  '|': '│┃║',
  '+': '┌┐└┘├┤┬┴┼╭╮╯╰',
  '#': '█▉▊▋▌▍▎▏▀▄▅▆▇',
  _: '▁▂▃',
  '.': '…░',
  '*': '★●•✓',
  o: '○☆',
  x: '×',
  '>': '›▸→',
  '<': '‹←',
  '^': '↑▲',
  v: '↓▼',
  "'": '‘’',
  '"': '“”',
};

const REPLACEMENTS = new Map(
  Object.entries(LOOKALIKES).flatMap(([plain, glyphs]) => [...glyphs].map((glyph) => [glyph, plain])),
);

/**
 * Replaces every narrow character outside ASCII, since some East Asian terminals draw those double-width.
 * Wide characters are the same width everywhere, and stay.
 */
export function toAscii({ glyphs }: Cells): void {
  for (let at = 0; at < glyphs.length; at++) {
    if (glyphs[at] <= '~' || glyphs[at + 1] === COVERED) continue;
    const unaccented = glyphs[at].normalize('NFD')[0];
    glyphs[at] = REPLACEMENTS.get(glyphs[at]) ?? (unaccented <= '~' ? unaccented : '?');
  }
}
