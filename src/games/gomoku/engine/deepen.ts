import { MAX_PLY, PLY, Score, Threat } from './kernel/constants.js';
import type { Machine } from './machine.js';

export const MAX_DEPTH = MAX_PLY / 2;
const WINDOW = 40;
/** Iterations after a proof, which look for a shorter win or a longer defence. */
const DEPTHS_AFTER_PROOF = 4;

export interface Verdict {
  readonly move: number;
  readonly score: number;
  readonly depth: number;
}

/** The moves to choose from, the most urgent first. The `far` ones are tried only if all the others lose. */
export interface RootMoves {
  readonly near: readonly number[];
  readonly far: readonly number[];
}

/** The mover's moves that are `allowed` and not forbidden. */
export function rootMoves(machine: Machine, allowed: (cell: number) => boolean = () => true): RootMoves {
  const [near, far] = [true, false].map((isNear) => {
    machine.kernel.addEmpty(isNear, Threat.None);
    return machine.takeList().filter((cell) => allowed(cell) && !machine.kernel.isForbidden(cell));
  });
  return near.length > 0 ? { near, far } : { near: far, far: [] };
}

/**
 * Searches ever deeper until the meter stops it. `known` is the answer if it finds nothing better, and a win
 * in it is only ever replaced by a shorter one.
 */
export function deepen(
  machine: Machine,
  root: RootMoves,
  known: Verdict,
  maxDepth: number,
  report?: (verdict: Verdict) => void,
): Verdict {
  const order = [known.move, ...root.near.filter((cell) => cell !== known.move)];
  let far = root.far;
  let verdict = known;
  let lastDepth = maxDepth;
  for (let depth = 1; depth <= lastDepth; depth++) {
    let [below, above] = depth < 4 ? [Score.Infinite, Score.Infinite] : [WINDOW, WINDOW];
    for (let centre = verdict.score; ; ) {
      const won = verdict.score >= Score.Proved;
      const alpha = won ? verdict.score : widened(centre - below, -1);
      const beta = won ? Score.Infinite : widened(centre + above, 1);
      const score = searchRoot(machine, order, alpha, beta, depth);
      if (score <= -Score.Proved && score > alpha && far.length > 0 && !machine.stopped) {
        order.push(...far);
        far = [];
        continue;
      }
      // A loss is proved only once every move has been tried.
      if (score > alpha && (score > -Score.Presumed || !machine.stopped))
        verdict = { move: order[0], score, depth };
      if (machine.stopped)
        return Math.abs(verdict.score) >= Score.Proved ? verdict : { ...verdict, move: order[0] };
      if (won || (score > alpha && score < beta)) break;
      if (score <= alpha) below *= 3;
      else above *= 3;
      if (Math.abs(score) >= Score.Presumed) centre = Math.sign(score) * Score.Judged;
    }
    verdict = { ...verdict, depth };
    report?.(verdict);
    if (Math.abs(verdict.score) >= Score.Proved) lastDepth = Math.min(lastDepth, depth + DEPTHS_AFTER_PROOF);
  }
  return verdict;
}

/** A bound of the window, opened fully once it is past all evaluations. */
function widened(bound: number, sign: number): number {
  return Math.abs(bound) >= Score.Judged ? sign * Score.Infinite : bound;
}

/** Moves each new best to the front of `order`. If it is stopped, it returns the best of the moves that it finished. */
function searchRoot(machine: Machine, order: number[], floor: number, beta: number, depth: number): number {
  let best: number = -Score.Infinite;
  for (let rank = 0; rank < order.length && best < beta; rank++) {
    const alpha = Math.max(floor, best);
    const reduction = machine.kernel.reductionOf(depth * PLY, rank, 0);
    const score = machine.kernel.scoreMove(
      order[rank],
      alpha,
      beta,
      (depth - 1) * PLY,
      reduction,
      0,
      rank === 0,
    );
    // Any move that is not known to lose, even an unfinished one, is better than those that are.
    const rescues = rank > 0 && best <= -Score.Presumed && (machine.stopped || score > best);
    if (rescues || (score > alpha && !machine.stopped)) order.unshift(...order.splice(rank, 1));
    if (machine.stopped) break;
    best = Math.max(best, score);
  }
  return best;
}
