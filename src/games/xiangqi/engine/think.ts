import { type Candidate, deepen, type Finding } from './deepening.js';
import { Hunt } from './hunt.js';
import { Score } from './kernel/constants.js';
import type { Machine } from './machine.js';
import { ANY_MOVES, movesToEnd } from './proof.js';

/** A proved result is searched this many plies beyond twice its length, for a better one. */
const PATIENCE = 8;

export interface Task {
  readonly depth: number;
  /** False if some legal moves are left out, which the prover would not know. */
  readonly allMoves: boolean;
  expired(nodes: number): boolean;
  report(finding: Finding): void;
}

function search(machine: Machine, candidates: readonly Candidate[], task: Task): Finding {
  const { kernel } = machine;
  let best: Finding = { line: [candidates[0].move], score: kernel.evaluate(), depth: 0 };
  const hunt = new Hunt(machine, task.expired);
  machine.runUntil(task.expired);
  for (const finding of deepen(kernel, candidates, task.depth)) {
    // A win that is proved stays proved, whatever a deeper search overlooks.
    best =
      best.score < Score.Proved || finding.score >= best.score ? finding : { ...best, depth: finding.depth };
    if (task.allMoves && !kernel.halted()) best = hunt.improve(best);
    task.report(best);
    if (hunt.settled || finding.depth > 4 * movesToEnd(best.score) + PATIENCE) break;
    if (task.expired(kernel.nodes())) break;
  }
  return best;
}

/** The best of the candidates on the loaded board. However short the search, it sees the game end next move. */
export function bestOf(machine: Machine, candidates: readonly Candidate[], task: Task): Finding {
  const { kernel } = machine;
  const losesAtOnce = (move: number): boolean => machine.after(move, () => kernel.wins(1, ANY_MOVES) === 1);
  const win = candidates.find(({ move }) => machine.after(move, () => kernel.loses(0, ANY_MOVES)));
  if (win) return { line: [win.move], score: Score.Win - 1, depth: 1 };
  const best = search(machine, candidates, task);
  machine.runUntil(() => false);
  if (best.score > Score.Proved || !losesAtOnce(best.line[0])) return best;
  const safe = candidates.filter(({ move }) => !losesAtOnce(move));
  return safe.length > 0
    ? search(machine, safe, { ...task, allMoves: false })
    : { ...best, score: 2 - Score.Win };
}
