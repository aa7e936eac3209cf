import { INT, Ints } from '../../../../../core/kernel/arrays.js';
import { Size } from '../constants.js';

// The best line found from each ply.
const bestLines = changetype<Ints>(memory.data(INT * Size.Plies * Size.Plies));
export const lineLengths = changetype<Ints>(memory.data(INT * (Size.Plies + 1)));

export function extendLine(ply: i32, move: i32): void {
  const rest = (ply + 1) * Size.Plies;
  bestLines[ply * Size.Plies] = move;
  for (let at = 0; at < lineLengths[ply + 1]; at++)
    bestLines[ply * Size.Plies + 1 + at] = bestLines[rest + at];
  lineLengths[ply] = lineLengths[ply + 1] + 1;
}

/** The best line from `ply`, once a search with an open window has returned; 0 past its end. */
export function lineMove(ply: i32, index: i32): i32 {
  return index < lineLengths[ply] ? bestLines[ply * Size.Plies + index] : 0;
}
