import { Plies, Threat } from './kernel/constants.js';
import type { Machine } from './machine.js';

export interface Win {
  readonly move: number;
  readonly plies: number;
}

/**
 * The mover's shortest win by threats that starts on one of `cells`; by fours alone if `least` is a four.
 * The mover has no five to make.
 */
export function shortestWin(
  machine: Machine,
  cells: readonly number[],
  maxPlies: number,
  least = Threat.Three,
): Win | null {
  const { kernel } = machine;
  kernel.beginThreats(least);
  for (let plies: number = Plies.OpenFour; plies <= maxPlies; plies += 2) {
    const move = cells.find((cell) => kernel.winsWith(cell, plies));
    if (move !== undefined) return { move, plies };
    if (machine.stopped || !kernel.wasCutShort()) break;
  }
  return null;
}
