import { type Candidate, deepen, type Finding } from './deepening.js';
import { Score } from './kernel/constants.js';
import type { Machine } from './machine.js';
import { movesToEnd, shortestWin } from './proof.js';

/** Once a win is known, each try for a shorter one may take this many times the nodes spent so far. */
const PROVER_SHARE = 1;
/** A proved result is searched this many plies beyond twice its length, for a better one. */
const PATIENCE = 8;

export interface Task {
  readonly depth: number;
  /** False if some legal moves are left out, which the prover would not know. */
  readonly allMoves: boolean;
  expired(nodes: number): boolean;
  report(finding: Finding): void;
}

/** The shortest win, given a proved one; null if that is not yet known. */
function shorten(machine: Machine, win: Finding, task: Task): Finding | null {
  const { kernel } = machine;
  const limit = kernel.nodes() * (1 + PROVER_SHARE);
  machine.runUntil((nodes) => nodes > limit || task.expired(nodes));
  const shorter = shortestWin(kernel, movesToEnd(win.score) - 1);
  const settled = !kernel.halted() && win.line.length >= Score.Win - win.score;
  machine.runUntil(task.expired);
  if (shorter) return { ...shorter, depth: Math.max(shorter.depth, win.depth) };
  return settled ? win : null;
}

function search(machine: Machine, candidates: readonly Candidate[], task: Task): Finding {
  const { kernel } = machine;
  let best: Finding = { line: [candidates[0].move], score: kernel.evaluate(), depth: 0 };
  machine.runUntil(task.expired);
  for (const finding of deepen(kernel, candidates, task.depth)) {
    // A win that is proved stays proved, whatever a deeper search overlooks.
    if (best.score < Score.Proved || finding.score >= best.score) best = finding;
    const shortest = best.score > Score.Proved && task.allMoves ? shorten(machine, best, task) : null;
    best = shortest ?? best;
    task.report(best);
    if (shortest || finding.depth > 4 * movesToEnd(best.score) + PATIENCE || task.expired(kernel.nodes()))
      break;
  }
  return best;
}

/** The best of the candidates on the loaded board. However short the search, it sees the game end next move. */
export function bestOf(machine: Machine, candidates: readonly Candidate[], task: Task): Finding {
  const { kernel } = machine;
  const losesAtOnce = (move: number): boolean => machine.after(move, () => kernel.wins(1) === 1);
  const win = candidates.find(({ move }) => machine.after(move, () => kernel.loses(0)));
  if (win) return { line: [win.move], score: Score.Win - 1, depth: 1 };
  const best = search(machine, candidates, task);
  machine.runUntil(() => false);
  if (Math.abs(best.score) > Score.Proved || !losesAtOnce(best.line[0])) return best;
  const safe = candidates.filter(({ move }) => !losesAtOnce(move));
  return safe.length > 0
    ? search(machine, safe, { ...task, allMoves: false })
    : { ...best, score: 2 - Score.Win };
}
