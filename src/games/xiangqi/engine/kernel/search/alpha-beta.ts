import { INT, Ints } from '../../../../../core/kernel/arrays.js';
import { checks, givesCheck, isLegal, make, now, unmake } from '../board/board.js';
import { gainsAtLeast } from '../board/exchange.js';
import { squares } from '../board/placement.js';
import { verdict } from '../board/referee.js';
import { Score, Size } from '../constants.js';
import { evaluate } from '../evaluation/evaluator.js';
import { correct, corrected } from './correction.js';
import { enter, killers, learn, quietMerit, rewardLast, tried } from './history.js';
import { extendLine, lineLengths } from './line.js';
import { run, tick } from './meter.js';
import { begin, fits, next } from './picker.js';
import { isFutile, isReckless, lateness, shortcut } from './pruning.js';
import { quiesce } from './quiescence.js';
import { Bound, hit, probe, record } from './table.js';

/** From this depth a stored move is extended if the others all fall short of it by `SINGULAR_MARGIN` a ply. */
const SINGULAR_DEPTH = 6;
const SINGULAR_MARGIN = 2;
/** From this depth a node with no stored move is searched less deeply, as it is unlikely to matter. */
const UNHASHED_DEPTH = 4;

const standings = changetype<Ints>(memory.data(INT * Size.Plies));
/** The move that a ply leaves out, to learn whether it is the only good one. */
const excluded = changetype<Ints>(memory.data(INT * Size.Plies));

/** Principal-variation search. `expectCut` is true where a refutation is expected. */
export function search(floor: i32, ceiling: i32, nominal: i32, ply: i32, expectCut: bool): i32 {
  lineLengths[ply] = 0;
  if (nominal <= 0 || ply >= Size.Plies - 2) return quiesce(floor, ceiling, ply);
  if (tick()) return 0;
  const ruled = verdict();
  if (ruled !== Score.None) return ruled;
  const principal = ceiling - floor > 1;
  let alpha = max(floor, ply - Score.Win);
  const beta = min(ceiling, Score.Win - ply - 1);
  if (alpha >= beta) return alpha;

  probe(ply);
  const skipped = excluded[ply];
  const hashedScore = hit.score;
  const hashedDepth = hit.depth;
  const hashedBound = hit.bound;
  if (!principal && skipped === 0 && hashedDepth >= nominal) {
    if ((hashedBound & (hashedScore >= beta ? Bound.Lower : Bound.Upper)) !== 0) return hashedScore;
  }
  const hashed = hit.move !== 0 && fits(hit.move) ? hit.move : 0;
  const inCheck = checks[now.height] !== 0;
  const evaluation = inCheck || hit.evaluation !== Score.None ? hit.evaluation : evaluate();
  if (hit.evaluation !== evaluation) record(ply, 0, 0, evaluation, 0, Bound.None);
  const standing = inCheck ? Score.None : corrected(evaluation);
  const improving =
    !inCheck && (ply < 3 || standing > standings[ply - 2] || standings[ply - 2] === Score.None);
  // While a mate is being shortened or put off, evaluations say nothing.
  const mayPrune = !inCheck && abs(beta) < Score.Certain;
  standings[ply] = standing;
  killers[2 * ply + 2] = 0;
  killers[2 * ply + 3] = 0;

  if (!principal && mayPrune && skipped === 0) {
    const better = (hashedBound & (hashedScore > standing ? Bound.Lower : Bound.Upper)) !== 0;
    const score = shortcut(better ? hashedScore : standing, beta, nominal, ply, improving, expectCut);
    if (score !== Score.None) return score;
  }

  const depth = hashed === 0 && nominal >= UNHASHED_DEPTH ? nominal - 1 : nominal;
  let singular = false;
  if (depth >= SINGULAR_DEPTH && hashed !== 0 && skipped === 0 && hashedDepth >= depth - 3) {
    if ((hashedBound & Bound.Lower) !== 0 && abs(hashedScore) < Score.Certain && ply < run.horizon) {
      const bar = hashedScore - SINGULAR_MARGIN * depth;
      excluded[ply] = hashed;
      singular = search(bar - 1, bar, (depth - 1) >> 1, ply, expectCut) < bar;
      excluded[ply] = 0;
      if (!singular && bar >= beta) return bar;
    }
  }

  const quietQuota = (4 + depth * depth) * (improving ? 2 : 1);
  let best: i32 = -Score.Infinite;
  let bestMove = 0;
  let seen = 0;
  let count = 0;
  let wantQuiets = true;
  begin(ply, hashed);
  for (let move = next(ply, true); move !== 0; move = next(ply, wantQuiets)) {
    if (move === skipped || !isLegal(move)) continue;
    seen++;
    const calm = squares[move & 255] === 0;
    const check = givesCheck(move);
    const merit = calm ? quietMerit(ply, move) : 0;
    let reduction = lateness(depth, seen, merit);

    if (mayPrune && best > -Score.Certain) {
      if (seen >= quietQuota) wantQuiets = false;
      const left = max(depth - 1 - (reduction >> 10), 0);
      if (calm && !check ? isFutile(move, left, alpha - standing, merit) : isReckless(move, depth)) continue;
    }

    const extended = (singular && move === hashed) || (check && ply < run.horizon && gainsAtLeast(move, 0));
    const full = extended ? depth : depth - 1;
    tried[ply * Size.Moves + count++] = move;
    enter(ply, move);
    make(move, check);
    let score = alpha + 1;
    if (count > 1 || !principal) {
      reduction +=
        (i32(expectCut) + i32(!improving) - i32(principal) - i32(check || inCheck) - i32(!calm)) << 10;
      const reduced = count > 1 && depth >= 2 ? min(max(full - (reduction >> 10), 1), full) : full;
      score = -search(-1 - alpha, -alpha, reduced, ply + 1, reduced < full || !expectCut);
      if (score > alpha && reduced < full) score = -search(-1 - alpha, -alpha, full, ply + 1, !expectCut);
    }
    if (principal && score > alpha) score = -search(-beta, -alpha, full, ply + 1, false);
    unmake();
    if (run.halted) return 0;

    if (score > best) best = score;
    if (score <= alpha) continue;
    alpha = score;
    bestMove = move;
    if (principal) extendLine(ply, move);
    if (score < beta) continue;
    learn(ply, depth, count);
    break;
  }

  if (seen === 0) return skipped === 0 ? ply - Score.Win : alpha;
  if (skipped !== 0) return best;
  if (bestMove === 0) rewardLast(ply, depth);
  // Only a bound on the far side of the evaluation shows it wrong, and a capture is no fault of it.
  const shown = best > standing ? bestMove !== 0 && squares[bestMove & 255] === 0 : best < beta;
  if (shown && !inCheck) correct(best - standing, depth);
  const bound = best >= beta ? Bound.Lower : bestMove !== 0 ? Bound.Exact : Bound.Upper;
  record(ply, bestMove, best, evaluation, depth, bound);
  return best;
}
