import type { FastBoard } from '../board/index.js';
import { Kind, Side } from '../board/layout.js';

export interface Evaluator {
  /** For the side to move, which is not in check. */
  evaluate(): number;
  /** Shrinks an evaluation as the draw by move count nears. */
  faded(evaluation: number): number;
}

export function createEvaluator({ now, quiet, counts, lists, worth }: FastBoard): Evaluator {
  function total(side: Side): number {
    let sum = 0;
    for (let kind = Kind.Soldier; kind < Kind.General; kind++) {
      for (let slot = 0; slot < counts[side | kind]; slot++) {
        const square = lists[((side | kind) << 4) | slot];
        const advance = side === Side.Red ? square & 15 : 9 - (square & 15);
        sum += worth[kind] + 6 * Math.min(advance, 6) - 5 * Math.abs((square >> 4) - 4);
      }
    }
    return sum;
  }
  return {
    evaluate: () => total(now.side) - total(now.side ^ Side.Black),
    faded: (evaluation) => (evaluation * (256 - quiet[now.height])) >> 8,
  };
}
