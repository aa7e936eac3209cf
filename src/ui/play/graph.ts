import { clamp } from '../../core/grid.js';
import type { Size } from '../../terminal/cells.js';
import type { Line, Span } from '../kit/lines.js';

const EIGHTHS = ' ▁▂▃▄▅▆▇█';

/**
 * A column for each stretch of a game of `count` positions, as high as the first side's chances there, with a
 * mark under the current one. Positions not yet judged are left empty.
 */
export function chanceGraph(
  chances: readonly number[],
  count: number,
  current: number,
  { width, height }: Size,
  seek: (ply: number) => void,
): Line[] {
  const plyAt = (x: number): number => Math.round((x / (width - 1)) * (count - 1));
  const marked = count > 1 ? Math.round((current / (count - 1)) * (width - 1)) : 0;
  const click = (x: number): void => seek(plyAt(x));
  const rows = Array.from({ length: height }, (_, row): Line => {
    const left = Array.from({ length: width }, (_, x): Span => {
      const eighths = Math.round((chances[plyAt(x)] ?? 0) * height * 8) - (height - 1 - row) * 8;
      if (eighths > 0)
        return { text: EIGHTHS[clamp(eighths, 0, 8)], tone: x === marked ? 'accent' : 'muted' };
      return { text: row === (height >> 1) - 1 ? '_' : ' ', tone: 'line' };
    });
    return { left, click };
  });
  return [...rows, { left: [{ text: `${' '.repeat(marked)}▲`, tone: 'accent' }], click }];
}
