import { Score, Size } from '../board/layout.js';
import type { Parts } from './parts.js';
import { Bound } from './table.js';

enum Margin {
  /** What a capture may gain beyond the piece taken. */
  Capture = 160,
}

export type Quiescence = (alpha: number, beta: number, ply: number) => number;

/** Plays out captures and answers to check, so that only calm positions are evaluated. */
export function createQuiescence({ board, evaluator, table, history, picker, meter }: Parts): Quiescence {
  const { squares, now, checks, worth, isLegal, givesCheck, make, unmake, gainsAtLeast, verdict } = board;
  const { evaluate, faded } = evaluator;
  const { hit, probe, store } = table;
  const { enter } = history;
  const { begin, next, fits, listCaptures, takeBest } = picker;
  const { run, tick } = meter;

  function evade(floor: number, beta: number, ply: number): number {
    let best = ply - Score.Win;
    let bestMove = 0;
    begin(ply, fits(hit.move) ? hit.move : 0);
    for (
      let move = next(ply, true), quiets = 0;
      move !== 0;
      move = next(ply, quiets < 2 || best < -Score.Certain)
    ) {
      if (!isLegal(move) || (best > -Score.Certain && !gainsAtLeast(move, 0))) continue;
      if (squares[move & 255] === 0) quiets++;
      enter(ply, move);
      make(move, givesCheck(move));
      const score = 0 - quiesce(0 - beta, 0 - Math.max(floor, best), ply + 1);
      unmake();
      if (run.halted) return 0;
      if (score <= best) continue;
      best = score;
      if (score > floor) bestMove = move;
      if (score >= beta) break;
    }
    store(ply, bestMove, best, Score.None, 0, best >= beta ? Bound.Lower : Bound.Upper);
    return best;
  }

  function quiesce(floor: number, beta: number, ply: number): number {
    if (tick()) return 0;
    const ruled = verdict();
    if (ruled !== Score.None) return ruled;
    if (ply >= Size.Plies - 1) return evaluate();
    probe(ply);
    if (beta - floor === 1 && (hit.bound & (hit.score >= beta ? Bound.Lower : Bound.Upper)) !== 0)
      return hit.score;
    if (checks[now.height] !== 0) return evade(floor, beta, ply);

    const evaluation = hit.evaluation === Score.None ? evaluate() : hit.evaluation;
    const standing = faded(evaluation);
    let best = standing;
    let bestMove = 0;
    const start = ply * Size.Moves;
    const end = best >= beta ? start : listCaptures(start);
    for (let at = start; at < end && best < beta; at++) {
      const move = takeBest(at, end);
      const alpha = Math.max(floor, best);
      const check = givesCheck(move);
      const hope = standing + worth[squares[move & 255]] + Margin.Capture;
      if (!check && hope <= alpha) {
        best = Math.max(best, hope);
        continue;
      }
      if (!gainsAtLeast(move, !check && standing + Margin.Capture <= alpha ? 1 : 0) || !isLegal(move))
        continue;
      enter(ply, move);
      make(move, check);
      const score = 0 - quiesce(0 - beta, 0 - alpha, ply + 1);
      unmake();
      if (run.halted) return 0;
      if (score > best) best = score;
      if (score > alpha) bestMove = move;
    }
    store(ply, bestMove, best, evaluation, 0, best >= beta ? Bound.Lower : Bound.Upper);
    return best;
  }

  return quiesce;
}
