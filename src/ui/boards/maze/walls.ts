import type { MazeState } from '../../../games/maze/state.js';
import { type Colour, DIM, type Rect, UNDERLINE } from '../../../terminal/cells.js';
import { mix, SIXTEEN } from '../../../terminal/palette.js';
import { chrome, type Look } from '../../look.js';
import { type Easel, hasPixels } from '../easel.js';
import { mazeColours } from './colours.js';
import type { Layout } from './layout.js';
import { HIDDEN, LIT, leftWall, REMEMBERED, type Sight, topWall } from './sight.js';

/** What a pixel shows, from the most prominent down. */
const SURFACES = ['top', 'front', 'foot', 'side', 'shadow'] as const;
const [TOP, FRONT, FOOT, SIDE, SHADOW] = SURFACES.keys();
const NOTHING = SURFACES.length;
const SURFACE_GLYPHS = '█▒▒░';

/** The colour of something remembered but not lit. */
export function faded(colour: Colour, look: Look): Colour {
  if (look.depth > 1) return mix(colour, chrome(look).page, 0.6);
  return colour === mazeColours(look).floor ? colour : SIXTEEN.grey;
}

/**
 * The plan of the walls' tops, a pixel to an entry, for the window and a border above and left of it from
 * which walls can reach in. An entry says how well the wall there is seen.
 */
class Plan {
  readonly stride: number;
  readonly tops: Uint8Array;
  private readonly area: Rect;

  constructor(
    { x, y, width, height }: Rect,
    readonly border: number,
  ) {
    this.area = { x: x - border, y: 2 * y - border, width: width + border, height: 2 * height + border };
    this.stride = this.area.width;
    this.tops = new Uint8Array(this.area.width * this.area.height);
  }

  raise(x: number, y: number, width: number, height: number, seen: number): void {
    const { area, tops } = this;
    const right = Math.min(x + width - area.x, area.width);
    const bottom = Math.min(y + height - area.y, area.height);
    for (let row = Math.max(y - area.y, 0); row < bottom; row++) {
      for (let at = row * area.width + Math.max(x - area.x, 0); at < row * area.width + right; at++) {
        if (tops[at] < seen) tops[at] = seen;
      }
    }
  }
}

/** Draws the walls of `cells` over the floor. */
export function drawWalls(easel: Easel, layout: Layout, state: MazeState, sight: Sight, cells: Rect): void {
  const { pitch, wall, rise } = layout;
  const { window, look } = easel;
  const plan = new Plan(window, rise + 2);
  for (let y = cells.y; y <= cells.y + cells.height; y++) {
    for (let x = cells.x; x <= cells.x + cells.width; x++) {
      const [left, top] = [x * pitch.width, y * pitch.height];
      const [level, upright] = [topWall(state, sight, x, y), leftWall(state, sight, x, y)];
      if (level) plan.raise(left, top, pitch.width + wall.width, wall.height, level);
      if (upright) plan.raise(left, top, wall.width, pitch.height + wall.height, upright);
    }
  }
  const surfaceAt = surfaceFinder(plan, layout);
  const lit = SURFACES.map((surface) => mazeColours(look)[surface]);
  const inks = [lit.map((colour) => faded(colour, look)), lit];
  const inkOf = (found: number): Colour => inks[(found & LIT) >> 1][found >> 2];
  const pixelled = hasPixels(look);
  for (let row = 0; row < window.height; row++) {
    const start = (2 * row + plan.border) * plan.stride + plan.border;
    for (let column = 0; column < window.width; column++) {
      const [x, y] = [window.x + column, window.y + row];
      const upper = surfaceAt(start + column);
      const lower = surfaceAt(start + column + plan.stride);
      if (pixelled) {
        if (upper >> 2 !== NOTHING) easel.block(x, 2 * y, 1, 1, inkOf(upper));
        if (lower >> 2 !== NOTHING) easel.block(x, 2 * y + 1, 1, 1, inkOf(lower));
        continue;
      }
      const found = Math.min(upper, lower);
      if (found >> 2 >= SHADOW) continue;
      const glyph = found >> 2 === TOP && lower >> 2 !== TOP ? '▀' : SURFACE_GLYPHS[found >> 2];
      // ASCII strokes are faint, so where there is colour a wall is solid behind them.
      const colours =
        look.depth > 0 ? { fg: lit[found >> 2 === TOP ? FRONT : SHADOW], bg: inkOf(found) } : {};
      easel.put(x, y, glyph, { ...colours, attributes: found & LIT ? 0 : DIM });
    }
  }
}

/**
 * Returns what a pixel of the plan shows: the surface times four, plus how well it is seen.
 * A wall is its top repeated downwards and to the right, so each pixel looks back up that slope for a top.
 */
function surfaceFinder({ tops, stride }: Plan, { rise, lean, pitch }: Layout): (at: number) => number {
  const shifts = Array.from({ length: rise + 1 }, (_, drop) => Math.floor((drop * lean) / Math.max(rise, 1)));
  const shadow = pitch.height > 7 && rise > 0 ? (rise + 1) * stride + lean + 1 : 0;
  return (at) => {
    if (tops[at]) return tops[at];
    for (let drop = 1; drop <= rise; drop++) {
      const source = at - drop * stride - shifts[drop];
      if (!tops[source]) continue;
      if (tops[source + stride]) return 4 * SIDE + tops[source];
      return 4 * (drop === rise && rise > 1 ? FOOT : FRONT) + tops[source];
    }
    return shadow && tops[at - shadow] ? 4 * SHADOW + tops[at - shadow] : 4 * NOTHING;
  };
}

/** At the smallest size a wall is an underline or a thin stroke, and leaves the cell free for a character. */
export function drawThinWalls(easel: Easel, state: MazeState, sight: Sight, cells: Rect): void {
  const { top } = mazeColours(easel.look);
  const dim = faded(top, easel.look);
  const [stroke, blank] = easel.look.ascii ? '|_' : '▕ ';
  const put = (column: number, row: number, upright: number, below: number): void => {
    const fg = Math.max(upright, below) === REMEMBERED ? dim : top;
    const glyph = upright ? stroke : blank;
    const underlined = below && !(easel.look.ascii && glyph === blank);
    if (upright || below) easel.put(column, row, glyph, { fg, attributes: underlined ? UNDERLINE : 0 });
  };
  for (let y = cells.y - 1; y < cells.y + cells.height; y++) {
    for (let x = cells.x - 1; x < cells.x + cells.width; x++) {
      const below = topWall(state, sight, x, y + 1);
      put(2 * x + 1, y + 1, HIDDEN, below);
      put(2 * x + 2, y + 1, leftWall(state, sight, x + 1, y), below);
    }
  }
}
