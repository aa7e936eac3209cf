import { checks, givesCheck, isLegal, make, now, unmake } from '../board/board.js';
import { gainsAtLeast, worth } from '../board/exchange.js';
import { squares } from '../board/placement.js';
import { verdict } from '../board/referee.js';
import { Score, Size } from '../constants.js';
import { evaluate } from '../evaluation/evaluator.js';
import { corrected } from './correction.js';
import { enter } from './history.js';
import { run, tick } from './meter.js';
import { begin, fits, listCaptures, next, takeBest } from './picker.js';
import { Bound, hit, probe, record } from './table.js';

enum Margin {
  /** What a capture may gain beyond the piece taken. */
  Capture = 160,
}

function evade(floor: i32, beta: i32, ply: i32): i32 {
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
    const score = -quiesce(-beta, -max(floor, best), ply + 1);
    unmake();
    if (run.halted) return 0;
    if (score <= best) continue;
    best = score;
    if (score > floor) bestMove = move;
    if (score >= beta) break;
  }
  record(ply, bestMove, best, Score.None, 0, best >= beta ? Bound.Lower : Bound.Upper);
  return best;
}

/** Plays out captures and answers to check, so that only calm positions are evaluated. */
export function quiesce(floor: i32, beta: i32, ply: i32): i32 {
  if (tick()) return 0;
  const ruled = verdict();
  if (ruled !== Score.None) return ruled;
  if (ply >= Size.Plies - 1) return evaluate();
  probe(ply);
  if (beta - floor === 1 && (hit.bound & (hit.score >= beta ? Bound.Lower : Bound.Upper)) !== 0)
    return hit.score;
  if (checks[now.height] !== 0) return evade(floor, beta, ply);

  const evaluation = hit.evaluation === Score.None ? evaluate() : hit.evaluation;
  const standing = corrected(evaluation);
  let best =
    (hit.bound & (hit.score > standing ? Bound.Lower : Bound.Upper)) !== 0 && abs(hit.score) < Score.Certain
      ? hit.score
      : standing;
  let bestMove = 0;
  const start = ply * Size.Moves;
  const end = best >= beta ? start : listCaptures(start);
  for (let at = start; at < end && best < beta; at++) {
    const move = takeBest(at, end);
    const alpha = max(floor, best);
    const check = givesCheck(move);
    const hope = standing + worth[squares[move & 255]] + Margin.Capture;
    if (!check && hope <= alpha) {
      best = max(best, hope);
      continue;
    }
    if (!gainsAtLeast(move, !check && standing + Margin.Capture <= alpha ? 1 : 0) || !isLegal(move)) continue;
    enter(ply, move);
    make(move, check);
    const score = -quiesce(-beta, -alpha, ply + 1);
    unmake();
    if (run.halted) return 0;
    if (score > best) best = score;
    if (score > alpha) bestMove = move;
  }
  record(ply, bestMove, best, evaluation, 0, best >= beta ? Bound.Lower : Bound.Upper);
  return best;
}
