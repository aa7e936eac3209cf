import type { Point } from '../../../core/grid.js';
import { type Colour, UNDERLINE } from '../../../terminal/cells.js';
import { mix } from '../../../terminal/palette.js';
import type { Easel } from '../easel.js';

import { sokobanColours } from './colours.js';
import type { Painter } from './painter.js';
import { SPRITES } from './sprites.js';

/** How much lighter than the rest each brick is, in a cycle that does not line up with the courses. */
const BRICK_TONES = [0, 0.07, 0.02, 0.11, 0, 0.05, 0.09];

/** Draws with half-block pixels, in squares `rows` high. */
export function pixelledPainter(easel: Easel, rows: number): Painter {
  const colours = sokobanColours(easel.look);
  const side = 2 * rows;
  const sprites = SPRITES[side];
  const { depth } = easel.look;
  const bricks = BRICK_TONES.map((tone) =>
    depth === 3 ? mix(colours.brick, 0xffe0c0, tone) : colours.brick,
  );
  const brickWidth = side % 4 === 0 ? 4 : 6;
  const keeperInks = {
    c: colours.cap,
    s: colours.skin,
    h: colours.hair,
    e: colours.eye,
    o: colours.overalls,
    '*': colours.shine,
  };
  const markCorners = ({ x, y }: Point, colour: Colour): void => {
    for (const dx of [0, side - 1]) {
      for (const dy of [0, side - 1]) easel.block(x + dx, 2 * y + dy, 1, 1, colour);
    }
  };
  return {
    wall({ x, y }, exposed) {
      for (let row = y; row < y + rows; row++) {
        for (let column = x; column < x + side; column++) {
          const along = column + (row % 2) * (brickWidth / 2);
          const bg = bricks[(Math.floor(along / brickWidth) + 3 * row) % bricks.length];
          easel.put(column, row, along % brickWidth ? ' ' : '▏', {
            fg: colours.mortar,
            bg,
            attributes: UNDERLINE,
          });
        }
      }
      if (exposed && depth > 1) easel.block(x, 2 * (y + rows) - 1, side, 1, colours.mortar);
    },
    floor({ x, y }) {
      const colour = (x / side + y / rows) % 2 ? colours.tile : colours.floor;
      easel.block(x, 2 * y, side, side, colour);
    },
    goal: ({ x, y }) => easel.sprite(x, 2 * y, sprites.goal, { g: colours.goal }),
    box({ x, y }, kind, onGoal) {
      const sprite = kind === 'stuck' ? sprites.stuck : onGoal ? sprites.placed : sprites.box;
      easel.sprite(x, 2 * y, sprite, {
        '#': colours[`${kind}Edge`],
        '+': kind === 'box' ? colours.boxLight : colours[kind],
        '=': colours[kind],
        '*': colours.shine,
      });
      if (kind === 'selected') markCorners({ x, y }, colours.shine);
    },
    keeper(at, facing, onGoal) {
      if (onGoal) markCorners(at, colours.goal);
      easel.actor(at.x, 2 * at.y, sprites.keeper[facing], keeperInks);
    },
  };
}
