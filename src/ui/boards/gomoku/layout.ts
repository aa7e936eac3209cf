import type { Point } from '../../../core/grid.js';
import type { Rect, Size } from '../../../terminal/cells.js';
import type { Look } from '../../look.js';
import { hasPixels } from '../easel.js';

interface Scale {
  readonly pitch: Size;
  /** The cells that belong to one point. Its lines cross in their middle, which may lie between cells. */
  readonly spot: Size;
  /** A stone's radius in columns; 0 where a stone is a character. */
  readonly radius: number;
}

export interface Layout extends Scale, Size {
  /** The top left of the first point's spot. */
  readonly origin: Point;
  /** Whether there is room for a rim, and for coordinates on all four sides. */
  readonly roomy: boolean;
}

const SMALLEST: Scale = { pitch: { width: 2, height: 1 }, spot: { width: 3, height: 1 }, radius: 0 };
const LETTERED: readonly Scale[] = [
  SMALLEST,
  { pitch: { width: 4, height: 2 }, spot: { width: 3, height: 1 }, radius: 0 },
];
const ROUND: readonly Scale[] = [
  SMALLEST,
  { pitch: { width: 4, height: 2 }, spot: { width: 4, height: 2 }, radius: 1.6 },
  { pitch: { width: 6, height: 3 }, spot: { width: 5, height: 3 }, radius: 2.5 },
];

/** From the smallest up. */
export function layoutsFor(size: number, look: Look, room: Size): Layout[] {
  return (hasPixels(look) ? ROUND : LETTERED).map((scale) => {
    const roomy = layoutOf(size, scale, true);
    return roomy.width <= room.width && roomy.height <= room.height ? roomy : layoutOf(size, scale, false);
  });
}

export function smallestLayout(size: number): Layout {
  return layoutOf(size, SMALLEST, false);
}

function layoutOf(size: number, scale: Scale, roomy: boolean): Layout {
  const { pitch, spot, radius } = scale;
  const origin = { x: 4, y: roomy ? 2 : 0 };
  const width = origin.x + (size - 1) * pitch.width + spot.width + (roomy ? 4 : 1);
  const height = origin.y + (size - 1) * pitch.height + spot.height + (roomy ? 2 : 1);
  return { pitch, spot, radius, origin, roomy, width, height };
}

export function spotOf({ origin, pitch, spot }: Layout, { x, y }: Point): Rect {
  return { x: origin.x + x * pitch.width, y: origin.y + y * pitch.height, ...spot };
}

/** The cell in the middle of a spot, or just above and left of it. */
export function middleOf({ x, y, width, height }: Rect): Point {
  return { x: x + ((width - 1) >> 1), y: y + ((height - 1) >> 1) };
}

/** Whether the lines run between cells rather than through them. */
export function betweenCells({ spot }: Layout): boolean {
  return spot.height % 2 === 0;
}
