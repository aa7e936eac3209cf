import { Score } from '../board/layout.js';
import { createAlphaBeta } from './alpha-beta.js';
import type { Parts } from './parts.js';

const FIRST_WINDOW = 20;
const WINDOW_FROM_DEPTH = 4;

export interface Candidate {
  readonly move: number;
  /** Added to the move's score when choosing, unless the game is decided. */
  readonly liking: number;
}

export interface Finding {
  /** Starts with the move to play. */
  readonly line: readonly number[];
  readonly score: number;
  readonly depth: number;
}

/** Yields the best line at each depth in turn, and last whatever an unfinished depth found better. */
export type Deepening = (candidates: readonly Candidate[], maxDepth: number) => Generator<Finding>;

export function createDeepening(parts: Parts): Deepening {
  const { board, history, meter } = parts;
  const { search, lineFrom } = createAlphaBeta(parts);

  /** Turns a bound on a move's liked score into one on its true score. */
  function without(liking: number, bound: number): number {
    return Math.abs(bound) < Score.Certain ? bound - liking : bound;
  }

  function scoreOf(
    { move, liking }: Candidate,
    alpha: number,
    beta: number,
    depth: number,
    place: number,
  ): number {
    const low = without(liking, alpha);
    const full = board.givesCheck(move) ? depth : depth - 1;
    const late = depth >= 3 && place >= 3 && full < depth && board.squares[move & 255] === 0;
    history.enter(0, move);
    board.play(move);
    let score = low + 1;
    if (late) score = 0 - search(-1 - low, 0 - low, full - (place >= 10 && depth >= 6 ? 2 : 1), 1, true);
    if (place > 0 && score > low) score = 0 - search(-1 - low, 0 - low, full, 1, !late);
    if (score > low) score = 0 - search(0 - without(liking, beta), 0 - low, full, 1, false);
    board.unmake();
    return score;
  }

  /** Moves each new best candidate to the front. Null if none rises above `floor`. */
  function searchRoot(order: Candidate[], floor: number, beta: number, depth: number): Finding | null {
    let alpha = floor;
    let found: Finding | null = null;
    for (let place = 0; place < order.length && alpha < beta; place++) {
      const candidate = order[place];
      const score = scoreOf(candidate, alpha, beta, depth, place);
      if (meter.run.halted) break;
      const liked = without(0 - candidate.liking, score);
      if (liked <= alpha) continue;
      alpha = liked;
      found = { line: [candidate.move, ...lineFrom(1)], score, depth };
      order.unshift(...order.splice(place, 1));
    }
    return found;
  }

  return function* deepen(candidates, maxDepth) {
    const order = [...candidates];
    let expected = 0;
    for (let depth = 1; depth <= maxDepth && !meter.run.halted; depth++) {
      meter.run.horizon = 2 * depth;
      let width =
        depth >= WINDOW_FROM_DEPTH && Math.abs(expected) < Score.Certain ? FIRST_WINDOW : 2 * Score.Infinite;
      let alpha = Math.max(expected - width, -Score.Infinite);
      let beta = Math.min(expected + width, Score.Infinite);
      let best: Finding | null = null;
      while (!meter.run.halted) {
        const found = searchRoot(order, alpha, beta, depth);
        width *= width > 400 ? 100 : 2;
        if (!found) {
          alpha = Math.max(alpha - width, -Score.Infinite);
          continue;
        }
        best = found;
        expected = without(0 - order[0].liking, found.score);
        if (expected < beta) break;
        beta = Math.min(expected + width, Score.Infinite);
      }
      if (best) yield best;
    }
  };
}
