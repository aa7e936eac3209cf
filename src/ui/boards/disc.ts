import type { Point } from '../../core/grid.js';
import type { Colour } from '../../terminal/cells.js';
import { mix } from '../../terminal/palette.js';
import type { Easel } from './easel.js';

/** One cell of a disc: the block character that follows its outline best. */
interface Part {
  readonly x: number;
  readonly y: number;
  readonly glyph: string;
  /** The character covers what is not disc. */
  readonly inverted: boolean;
  /** From -1, towards the light, to 1. */
  readonly shadow: number;
}

type Shape = readonly [glyph: string, covers: (x: number, y: number) => boolean];

const EIGHTHS = [0, 1, 2, 3, 4, 5, 6, 7];
const SHAPES: readonly Shape[] = [
  [' ', () => false],
  ...[...'▁▂▃▄▅▆▇'].map((glyph, index): Shape => [glyph, (_, y) => y >= 7 - index]),
  ...[...'▏▎▍▌▋▊▉'].map((glyph, index): Shape => [glyph, (x) => x <= index]),
  ...[...'▘▝▖▗'].map((glyph, index): Shape => [glyph, (x, y) => (x >> 2) + 2 * (y >> 2) === index]),
];
const SHADING = 0.13;

/** The views use a handful of sizes, so this stays small. */
const outlines = new Map<string, readonly Part[]>();

interface Disc {
  /** In cells, so that the middle of the first cell is at 0.5, 0.5. */
  readonly centre: Point;
  /** In columns. */
  readonly radius: number;
  readonly colour: Colour;
  /** What shows round it; the cells' own backgrounds if absent. */
  readonly ground?: Colour;
  /** Lit from the top left. */
  readonly domed: boolean;
}

export function drawDisc(easel: Easel, { centre, radius, colour: plain, ground, domed }: Disc): void {
  const [left, top] = [Math.floor(centre.x), Math.floor(centre.y)];
  const shaded = domed && easel.look.depth === 3;
  for (const part of outline(radius, centre.x - left, centre.y - top)) {
    const [x, y] = [left + part.x, top + part.y];
    const colour = shaded ? lit(plain, part.shadow) : plain;
    const paper = ground ?? easel.cellAt(x, y).bg;
    easel.put(x, y, part.glyph, part.inverted ? { fg: paper, bg: colour } : { fg: colour, bg: paper });
  }
}

function lit(colour: Colour, shadow: number): Colour {
  return mix(colour, shadow < 0 ? 0xffffff : 0, Math.abs(shadow) * SHADING);
}

function outline(radius: number, centreX: number, centreY: number): readonly Part[] {
  const key = `${radius} ${centreX} ${centreY}`;
  const known = outlines.get(key);
  if (known) return known;
  const parts: Part[] = [];
  for (let y = Math.floor(centreY - radius / 2); y < centreY + radius / 2; y++) {
    for (let x = Math.floor(centreX - radius); x < centreX + radius; x++) {
      const across = (eighth: number): number => x + (eighth + 0.5) / 8 - centreX;
      const down = (eighth: number): number => 2 * (y + (eighth + 0.5) / 8 - centreY);
      const samples = EIGHTHS.flatMap((j) => EIGHTHS.map((i) => across(i) ** 2 + down(j) ** 2 < radius ** 2));
      const { glyph, inverted } = bestShape(samples);
      const shadow = (across(3.5) / 2 + down(3.5)) / radius;
      if (glyph !== ' ' || inverted) parts.push({ x, y, glyph, inverted, shadow });
    }
  }
  outlines.set(key, parts);
  return parts;
}

function bestShape(samples: readonly boolean[]): Pick<Part, 'glyph' | 'inverted'> {
  let best = { glyph: ' ', inverted: false, errors: samples.length };
  for (const [glyph, covers] of SHAPES) {
    let wrong = 0;
    for (let at = 0; at < samples.length; at++) if (samples[at] !== covers(at & 7, at >> 3)) wrong++;
    const errors = Math.min(wrong, samples.length - wrong);
    if (errors < best.errors) best = { glyph, inverted: errors < wrong, errors };
  }
  return best;
}
