import type { Direction, Point } from '../../../core/grid.js';
import { BOLD, INVERSE, type Style } from '../../../terminal/cells.js';
import { type Easel, hasPixels } from '../easel.js';
import { sokobanColours } from './colours.js';
import type { BoxKind, Painter } from './painter.js';

type Thing = BoxKind | Direction | 'goal';

/** By the rows in a square. The keeper is `@`, and `+` on a goal, as in XSB. */
const FORMS: Readonly<Record<number, Readonly<Record<Thing, readonly string[]>>>> = {
  1: {
    goal: ['()'],
    box: ['[]'],
    placed: ['◆◆'],
    stuck: ['><'],
    selected: ['{}'],
    up: ['@▲'],
    down: ['@▼'],
    left: ['◄@'],
    right: ['@►'],
  },
  2: {
    goal: [' ╱╲ ', ' ╲╱ '],
    box: ['┌──┐', '└──┘'],
    placed: ['╔◆◆╗', '╚◆◆╝'],
    stuck: ['┌╲╱┐', '└╱╲┘'],
    selected: ['{━━}', '{━━}'],
    up: [' ▲▲ ', '(@@)'],
    down: ['(@@)', ' ▼▼ '],
    left: ['◄@@)', ' ││ '],
    right: ['(@@►', ' ││ '],
  },
};

/** Draws with characters: for the smallest size, and for terminals without colour or block characters. */
export function letteredPainter(easel: Easel, rows: number): Painter {
  const colours = sokobanColours(easel.look);
  const square = (at: Point, glyph: string, style: Style): void =>
    easel.fill({ ...at, width: 2 * rows, height: rows }, glyph, style);
  const draw = ({ x, y }: Point, form: readonly string[], style: Style): void => {
    for (const [row, text] of form.entries()) easel.write(x, y + row, text, style);
  };
  return {
    wall(at) {
      if (hasPixels(easel.look)) square(at, '▁', { fg: colours.mortar, bg: colours.brick });
      else square(at, '▓', { fg: colours.mortar, bg: colours.brick });
    },
    floor: (at) => square(at, ' ', { bg: colours.floor }),
    goal: (at) => draw(at, FORMS[rows].goal, { fg: colours.goal }),
    box(at, kind) {
      const attributes = easel.look.depth === 0 && kind === 'selected' ? INVERSE : BOLD;
      draw(at, FORMS[rows][kind], { fg: colours.eye, bg: colours[kind], attributes });
    },
    keeper(at, facing, onGoal) {
      const form = FORMS[rows][facing].map((text) => (onGoal ? text.replaceAll('@', '+') : text));
      draw(at, form, { fg: colours.shine, bg: colours.overalls, attributes: BOLD });
    },
  };
}
