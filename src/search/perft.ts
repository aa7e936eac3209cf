import { setImmediate as pause } from 'node:timers/promises';
import { positionAfter } from '../games/xiangqi/advance.js';
import { perft } from '../games/xiangqi/engine/perft.js';
import { legalMoves } from '../games/xiangqi/legal.js';
import { writeIccs } from '../games/xiangqi/notation/iccs.js';
import type { Position } from '../games/xiangqi/state.js';

/** A tree of this depth is counted in a moment, so the signal is heard between such trees. */
const DEPTH_AT_ONCE = 4;

/** The size of the Xiangqi move tree. It is incomplete if `signal` was aborted. */
export async function countLeaves(position: Position, depth: number, signal: AbortSignal): Promise<number> {
  if (depth <= DEPTH_AT_ONCE) return perft(position, depth);
  let leaves = 0;
  for await (const branch of countBranches(position, depth, signal)) leaves += branch.leaves;
  return leaves;
}

/** The size of the tree under each first move. `depth` is at least 1. */
export async function* countBranches(
  position: Position,
  depth: number,
  signal: AbortSignal,
): AsyncGenerator<{ readonly move: string; readonly leaves: number }> {
  for (const move of legalMoves(position.board, position.turn)) {
    const leaves = await countLeaves(positionAfter(position, move), depth - 1, signal);
    await pause();
    if (signal.aborted) return;
    yield { move: writeIccs(move), leaves };
  }
}
