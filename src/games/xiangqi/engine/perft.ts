import type { Position } from '../state.js';
import { type FastBoard, fastBoard } from './board/index.js';
import { Size } from './board/layout.js';

function createCounter({
  moves,
  addLegal,
  play,
  unmake,
}: FastBoard): (depth: number, start: number) => number {
  return function count(depth, start) {
    const end = addLegal(start);
    if (depth === 1) return end - start;
    let leaves = 0;
    for (let at = start; at < end; at++) {
      play(moves[at]);
      leaves += count(depth - 1, end);
      unmake();
    }
    return leaves;
  };
}

const countLeaves = createCounter(fastBoard);

/** The number of move sequences of `depth` plies. As is usual, no draw or repetition ends one. */
export function perft({ board, turn, moveNumber }: Position, depth: number): number {
  if (depth > Size.Plies) throw new RangeError(`perft goes no deeper than ${Size.Plies}`);
  fastBoard.load({ board, turn, moveNumber, quietPlies: 0 });
  return depth === 0 ? 1 : countLeaves(depth, 0);
}
