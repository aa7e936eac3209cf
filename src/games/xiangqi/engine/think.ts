import { Score } from './board/layout.js';
import { machine } from './machine.js';
import type { Candidate, Finding } from './search/deepening.js';

/** Once a win is known, the prover looks for a shorter one with this many nodes for each of the search's. */
const PROVER_SHARE = 3;

export interface Task {
  readonly depth: number;
  /** False if some legal moves are left out, which the prover would not know. */
  readonly allMoves: boolean;
  expired(nodes: number): boolean;
  report(finding: Finding, nodes: number): void;
}

const { board, evaluator, meter, prover, deepen } = machine;

/** The winner's moves in a proved score. */
export function movesToEnd(score: number): number {
  return Math.ceil((Score.Win - Math.abs(score)) / 2);
}

/** Whether the opponent has lost after `move`. */
function winsAtOnce(move: number): boolean {
  board.play(move);
  const won = prover.loses(0);
  board.unmake();
  return won;
}

function losesAtOnce(move: number): boolean {
  board.play(move);
  const lost = prover.wins(1);
  board.unmake();
  return lost;
}

/** The shortest win of at most `most` moves; null if there is none, and undefined if the nodes run out first. */
function shortestWin(most: number, task: Task): Finding | null | undefined {
  const { run } = prover.meter;
  prover.meter.start(
    (nodes) => nodes > PROVER_SHARE * meter.run.nodes || task.expired(meter.run.nodes + nodes),
  );
  let moves = 1;
  while (moves <= most && !prover.wins(moves) && !run.halted) moves++;
  const line = moves <= most && !run.halted ? prover.line(moves) : [];
  meter.run.nodes += run.nodes;
  if (line.length > 0) return { line, score: Score.Win - (2 * moves - 1), depth: 2 * moves - 1 };
  return run.halted ? undefined : null;
}

function search(candidates: readonly Candidate[], task: Task): Finding {
  let best: Finding = { line: [candidates[0].move], score: evaluator.evaluate(), depth: 0 };
  for (const finding of deepen(candidates, task.depth)) {
    const plies = Score.Win - Math.abs(finding.score);
    // A win that is proved stays proved, whatever a deeper search overlooks.
    if (best.score < Score.Proved || finding.score >= best.score) best = finding;
    const shorter =
      best.score > Score.Proved && task.allMoves ? shortestWin(movesToEnd(best.score) - 1, task) : undefined;
    if (shorter) best = { ...shorter, depth: Math.max(shorter.depth, finding.depth) };
    task.report(best, meter.run.nodes);
    if (shorter || (shorter === null && best.line.length >= plies) || finding.depth > 2 * plies + 8) break;
    if (task.expired(meter.run.nodes)) break;
  }
  return best;
}

/** The best of the candidates on the loaded board. However short the search, it sees the game end next move. */
export function bestOf(candidates: readonly Candidate[], task: Task): Finding {
  meter.start(task.expired);
  const win = candidates.find(({ move }) => winsAtOnce(move));
  if (win) return { line: [win.move], score: Score.Win - 1, depth: 1 };
  const best = search(candidates, task);
  prover.meter.start(() => false);
  if (Math.abs(best.score) > Score.Proved || !losesAtOnce(best.line[0])) return best;
  const safe = candidates.filter(({ move }) => !losesAtOnce(move));
  return safe.length > 0 ? search(safe, { ...task, allMoves: false }) : { ...best, score: 2 - Score.Win };
}
