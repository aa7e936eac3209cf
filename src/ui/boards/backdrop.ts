import type { Cells } from '../../terminal/cells.js';
import type { Look } from '../look.js';
import { Easel } from './easel.js';

/** The latest backdrop of each player, who has a look of their own. */
const latest = new WeakMap<Look, { readonly inputs: readonly unknown[]; readonly cells: Cells }>();

/**
 * Covers the easel with the part of a board that stays as it is from key to key.
 * `paint` runs only when the window, the look or one of `dependsOn` has changed.
 */
export function drawBackdrop(easel: Easel, dependsOn: readonly unknown[], paint: (on: Easel) => void): void {
  const { window, look } = easel;
  const inputs = [window.x, window.y, window.width, window.height, ...dependsOn];
  let known = latest.get(look);
  if (known?.inputs.length !== inputs.length || known.inputs.some((input, at) => input !== inputs[at])) {
    const fresh = new Easel(window, look);
    paint(fresh);
    known = { inputs, cells: fresh.cells };
    latest.set(look, known);
  }
  easel.cells.paste(known.cells, 0, 0);
}
