import type { Point } from '../../../core/grid.js';
import type { Colour, Piece, Role } from '../../../games/xiangqi/board.js';
import { BOLD, INVERSE, textWidth } from '../../../terminal/cells.js';
import { themed } from '../../look.js';
import { drawDisc } from '../disc.js';
import { type Easel, hasPixels } from '../easel.js';
import { drawEnds } from '../marks.js';
import { woodwork } from '../wood.js';
import type { Layout } from './layout.js';

/** Carved sets give each side its own form of every character, so the sides differ without their colours. */
const CARVED: Readonly<Record<Role, string>> = {
  general: '帥將',
  advisor: '仕士',
  elephant: '相象',
  horse: '傌馬',
  chariot: '俥車',
  cannon: '炮砲',
  soldier: '兵卒',
};

/** The letters of WXF notation. */
const LETTERS: Readonly<Record<Role, string>> = {
  general: 'Kk',
  advisor: 'Aa',
  elephant: 'Ee',
  horse: 'Hh',
  chariot: 'Rr',
  cannon: 'Cc',
  soldier: 'Pp',
};

const BRACKETS: Readonly<Record<Colour, string>> = { red: '()', black: '[]' };

const LACQUER = {
  red: [0xb82c1e, 'red'],
  black: [0x26282e, 'black'],
  redRim: [0xe8907c, 'white'],
  blackRim: [0x80848e, 'white'],
  letter: [0xfff4e0, 'brightWhite'],
  moved: [0xffe020, 'brightYellow'],
  lifted: [0xfffaf0, 'brightWhite'],
  checked: [0xffe020, 'brightMagenta'],
} as const;

const lacquer = themed<keyof typeof LACQUER>({
  dark: LACQUER,
  light: LACQUER,
  'high-contrast': {
    ...LACQUER,
    red: [0xaf0000, 'red'],
    black: [0x000000, 'black'],
    letter: [0xffffff, 'brightWhite'],
  },
});

export type Emphasis = 'lifted' | 'checked' | 'moved' | null;

export function faceOf({ colour, role }: Piece, chinese: boolean): string {
  return (chinese ? CARVED : LETTERS)[role][colour === 'red' ? 0 : 1];
}

/** Returns the function that draws a piece with its character at a cell. */
export function piecePainter(
  easel: Easel,
  layout: Layout,
  chinese: boolean,
): (piece: Piece, at: Point, emphasis: Emphasis) => void {
  const colours = lacquer(easel.look);
  const radius = layout.radii[chinese ? 1 : 0];
  const { wood } = woodwork(easel.look);
  return (piece, { x, y }, emphasis) => {
    const face = faceOf(piece, chinese);
    const width = textWidth(face);
    const reversed = emphasis === 'lifted' || emphasis === 'checked';
    const body = colours[reversed ? emphasis : piece.colour];
    const inverse = easel.look.depth === 0 && piece.colour === 'black' ? INVERSE : 0;
    const style = {
      fg: colours[reversed ? piece.colour : (emphasis ?? 'letter')],
      bg: body,
      attributes: BOLD | inverse,
    };
    const chip = { x: x - 1, y, width: width + 2, height: 1 };
    if (!hasPixels(easel.look)) drawEnds(easel, chip, BRACKETS[piece.colour], style);
    else if (radius === 0) drawEnds(easel, chip, '▐▌', { fg: body });
    else
      drawDisc(easel, {
        centre: { x: x + width / 2, y: y + 0.5 },
        radius,
        colour: body,
        ground: wood,
        domed: radius > 2,
      });
    // A small c, k or p is too like its capital to tell the sides apart.
    if (hasPixels(easel.look) && radius > 0 && !chinese) {
      drawEnds(easel, chip, BRACKETS[piece.colour], { fg: colours[`${piece.colour}Rim`], bg: body });
    }
    easel.put(x, y, face, style);
  };
}
