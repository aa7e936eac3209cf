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
  /** How much of the cell is disc. */
  readonly share: number;
}

type Shape = readonly [glyph: string, covers: (x: number, y: number) => boolean];

const EIGHTHS = [0, 1, 2, 3, 4, 5, 6, 7];
const SHAPES: readonly Shape[] = [
  [' ', () => false],
  ...[...'▁▂▃▄▅▆▇'].map((glyph, index): Shape => [glyph, (_, y) => y >= 7 - index]),
  ...[...'▏▎▍▌▋▊▉'].map((glyph, index): Shape => [glyph, (x) => x <= index]),
  ...[...'▘▝▖▗'].map((glyph, index): Shape => [glyph, (x, y) => (x >> 2) + 2 * (y >> 2) === index]),
];
const SHADING = 0.16;
/** Two discs that each cover this much of one cell take half of it each. */
const HALF_CLAIM = 0.2;

/** The views use a handful of sizes, so this stays small. */
const outlines = new Map<string, readonly Part[]>();

/** Paints round, shaded discs. Two that meet in a row between them share its cells. */
export class Discs {
  private readonly rims = new Map<number, { part: Part; colour: Colour; paper: Colour }>();

  /** `radius` is in columns. */
  constructor(
    private readonly easel: Easel,
    private readonly radius: number,
  ) {}

  /** The centre is in cells, so that the middle of the first cell is at 0.5, 0.5. */
  paint(centreX: number, centreY: number, plain: Colour): void {
    const { easel, rims } = this;
    const [left, top] = [Math.floor(centreX), Math.floor(centreY)];
    for (const part of outline(this.radius, centreX - left, centreY - top)) {
      const [x, y] = [left + part.x, top + part.y];
      const colour = easel.look.depth === 3 ? lit(plain, part.shadow) : plain;
      const key = y * 1024 + x;
      const other = rims.get(key);
      const paper = other?.paper ?? easel.paperAt(x, y);
      if (other && other.part.y * part.y < 0 && part.share < 1) {
        const [upper, lower] = part.y < 0 ? [other.colour, colour] : [colour, other.colour];
        if (Math.min(part.share, other.part.share) < HALF_CLAIM) easel.put(x, y, ' ', { bg: paper });
        else easel.put(x, y, '▄', { fg: lower, bg: upper });
      } else
        easel.put(x, y, part.glyph, part.inverted ? { fg: paper, bg: colour } : { fg: colour, bg: paper });
      rims.set(key, { part, colour, paper });
    }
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
      const share = samples.filter(Boolean).length / samples.length;
      const shadow = (across(3.5) / 2 + down(3.5)) / radius;
      if (glyph !== ' ' || inverted) parts.push({ x, y, glyph, inverted, shadow, share });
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
