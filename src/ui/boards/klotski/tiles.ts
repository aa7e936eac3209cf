import { messages as names } from '../../../games/klotski/messages.js';
import type { PieceLetter } from '../../../games/klotski/state.js';
import { BOLD, type Rect, textWidth } from '../../../terminal/cells.js';
import { mix } from '../../../terminal/palette.js';
import type { Easel, Sprite } from '../easel.js';
import { drawFrame, FRAMES } from '../marks.js';
import { klotskiColours } from './colours.js';
import type { Layout } from './layout.js';
import { PORTRAIT_INKS, PORTRAITS } from './portraits.js';

/** The tile without its name: a bevelled block with a groove cut round its face. */
export function drawTile(easel: Easel, { outlined }: Layout, face: Rect, letter: PieceLetter): void {
  const colours = klotskiColours(easel.look);
  const colour = colours[letter];
  easel.fill(face, ' ', { fg: colours.name, bg: colour });
  if (outlined) {
    drawFrame(easel, face, FRAMES.round, {});
    return;
  }
  const { x, y, width, height } = face;
  const shaded = easel.look.depth > 1;
  const light = shaded ? mix(colour, 0xffffff, 0.22) : colour;
  const dark = shaded ? mix(colour, 0, 0.42) : colours.tray;
  easel.block(x, 2 * y - 1, width, 1, light);
  easel.block(x, 2 * (y + height), width, 1, dark);
  easel.fill({ x: x - 1, y, width: 1, height }, '▐', { fg: light, bg: colours.tray });
  easel.fill({ x: x + width, y, width: 1, height }, '▌', { fg: dark, bg: colours.tray });
  if (height > 2) drawFrame(easel, face, FRAMES.round, { fg: shaded ? mix(colour, 0, 0.35) : colours.tray });
}

/** The name, with a portrait above or beside it where one fits. */
export function drawName(easel: Easel, face: Rect, letter: PieceLetter): void {
  const colours = klotskiColours(easel.look);
  const name = names.pieces[letter][easel.look.language];
  const lines = linesOf(name, face);
  const portrait = portraitFor(easel, face, letter, lines.length);
  const rows = portrait ? portrait.length / 2 : 0;
  let [left, width, top] = [face.x, face.width, face.y + ((face.height - lines.length) >> 1)];
  if (portrait && isFlat(face)) {
    const x = face.x + ((face.width - portrait[0].length - 2 - textWidth(name)) >> 1);
    easel.sprite(x, 2 * face.y + face.height - rows, portrait, PORTRAIT_INKS);
    [left, width] = [x + portrait[0].length + 2, textWidth(name)];
  } else if (portrait) {
    const gap = face.height - 2 > rows + lines.length ? 1 : 0;
    const y = face.y + ((face.height - rows - gap - lines.length) >> 1);
    easel.sprite(face.x + ((face.width - portrait[0].length) >> 1), 2 * y, portrait, PORTRAIT_INKS);
    top = y + rows + gap;
  }
  const style = { fg: colours.name, bg: colours[letter], attributes: BOLD };
  for (const [row, line] of lines.entries()) easel.centre(left, width, top + row, line, style);
}

function isFlat({ width, height }: Rect): boolean {
  return width > 3 * height + 4;
}

/** An upright tile takes a name a word, or a character, to the row. */
function linesOf(name: string, face: Rect): string[] {
  const words = /\w/.test(name) ? name.split(' ') : [...name];
  return face.width < face.height * 1.7 ? words : [words.join(' ')];
}

function portraitFor({ look }: Easel, face: Rect, letter: PieceLetter, lines: number): Sprite | undefined {
  if (look.depth < 2 || look.ascii) return undefined;
  const rows = isFlat(face) ? face.height - 1 : face.height - 2 - lines;
  return PORTRAITS[letter].find((sprite) => sprite.length <= 2 * rows && sprite[0].length <= face.width - 2);
}
