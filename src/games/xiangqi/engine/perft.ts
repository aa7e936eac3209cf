import type { Position } from '../state.js';
import { Size } from './kernel/constants.js';
import { Machine } from './machine.js';

const machine = new Machine();

/** The number of move sequences of `depth` plies. As is usual, no draw or repetition ends one. */
export function perft(position: Position, depth: number): number {
  if (depth > Size.Plies) throw new RangeError(`perft goes no deeper than ${Size.Plies}`);
  machine.load(position);
  return depth === 0 ? 1 : machine.kernel.countLeaves(depth, 0);
}
