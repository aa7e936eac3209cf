import { Random } from '../../core/random.js';
import { BOLD, COVERED } from '../../terminal/cells.js';
import { mix } from '../../terminal/palette.js';
import { chrome } from '../look.js';
import { type Easel, hasPixels } from './easel.js';

const GLEAM = { colour: 0xfff6d8, width: 7, strength: 0.45 };
const SPARKS = '★•◆·';
const SPARK_COLOURS = [0xffff00, 0xff005f, 0x00afff, 0x00d75f, 0xd700ff];
const BURSTS = 4;
const SPARKS_PER_BURST = 14;
/** The share of the celebration for which one burst lasts. */
const BURST_LIFE = 0.55;

/** A gleam crosses the board while fireworks burst over it. Nothing is left when `progress` reaches 1. */
export function celebrate(easel: Easel, progress: number): void {
  if (easel.look.depth === 3) gleam(easel, progress);
  for (let burst = 0; burst < BURSTS; burst++) {
    const age = (progress - (burst * (1 - BURST_LIFE)) / BURSTS) / BURST_LIFE;
    if (age > 0 && age < 1) firework(easel, burst, age);
  }
}

function gleam({ cells, look }: Easel, progress: number): void {
  const { page } = chrome(look);
  const front = progress * (cells.width + cells.height + 2 * GLEAM.width) - GLEAM.width;
  for (let y = 0; y < cells.height; y++) {
    const middle = front - y;
    const end = Math.min(cells.width, middle + GLEAM.width);
    for (let x = Math.max(0, Math.ceil(middle - GLEAM.width)); x < end; x++) {
      const share = GLEAM.strength * (1 - Math.abs(x - middle) / GLEAM.width);
      const at = y * cells.width + x;
      for (const layer of [cells.fg, cells.bg]) {
        if (layer[at] !== page) layer[at] = mix(layer[at], GLEAM.colour, share);
      }
    }
  }
}

function firework(easel: Easel, burst: number, age: number): void {
  const { window, cells } = easel;
  const random = new Random(burst);
  const centreX = window.width * (0.25 + 0.5 * (burst % 2));
  const centreY = window.height * (0.2 + 0.4 * random.fraction());
  for (let spark = 0; spark < SPARKS_PER_BURST; spark++) {
    const angle = (2 * Math.PI * spark) / SPARKS_PER_BURST;
    const reach = Math.sqrt(age) * window.height * (0.2 + 0.15 * random.fraction());
    const x = Math.round(centreX + 2 * reach * Math.cos(angle));
    const y = Math.round(centreY + reach * Math.sin(angle) + 3 * age * age);
    const at = y * cells.width + x;
    if (cells.glyphs[at] === COVERED || cells.glyphs[at + 1] === COVERED) continue;
    const fg = SPARK_COLOURS[(burst + (spark % 2)) % SPARK_COLOURS.length];
    const glyph = SPARKS[Math.floor(age * SPARKS.length)];
    if (hasPixels(easel.look) && spark % 2 === 0) easel.block(window.x + x, 2 * (window.y + y), 1, 1, fg);
    else easel.put(window.x + x, window.y + y, glyph, { fg, attributes: BOLD });
  }
}
