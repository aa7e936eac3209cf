const STAND_INS: Readonly<Record<string, string>> = {
  '-': '─━╌╍',
  '|': '│┃╎╏',
  '+': '┌┐└┘╭╮╰╯├┤┬┴┼┏┓┗┛┠┨┯┷╋╬',
  '#': '╔╗╚╝║█▓',
  '=': '═▀▄',
  ':': '▒░',
  '.': '·',
  '*': '•●★◆',

  o: '○◇',
  x: '×',
  '\\': '╲',
  '/': '╱',
  '^': '▲',
  v: '▼',
  '<': '◄',
  '>': '►',
};

const BY_GLYPH = new Map(
  Object.entries(STAND_INS).flatMap(([ascii, glyphs]) => [...glyphs].map((glyph) => [glyph, ascii] as const)),
);

/** The ASCII character that stands in for a drawing character. Text is left as it is. */
export function asciiFor(glyph: string): string {
  return BY_GLYPH.get(glyph) ?? glyph;
}
