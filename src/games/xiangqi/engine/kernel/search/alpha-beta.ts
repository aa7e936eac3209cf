import { INT, Ints } from '../../../../../core/kernel/arrays.js';
import { checks, givesCheck, isLegal, make, now, pass, played, unmake, unpass } from '../board/board.js';
import { gainsAtLeast } from '../board/exchange.js';
import { counts, squares } from '../board/placement.js';
import { verdict } from '../board/referee.js';
import { Kind, Score, Size } from '../constants.js';
import { evaluate } from '../evaluation/evaluator.js';
import { correct, corrected } from './correction.js';
import { enter, killers, noteRefutation, quietMerit, rewardCapture, rewardQuiet } from './history.js';
import { run, tick } from './meter.js';
import { begin, fits, next } from './picker.js';
import { quiesce } from './quiescence.js';
import { Bound, hit, probe, record } from './table.js';

/** In hundredths of a soldier for each ply of depth. */
enum Margin {
  Standing = 70,
  Razor = 220,
  Futility = 80,
  QuietExchange = 22,
  CaptureExchange = 130,
  Singular = 2,
}

/** The depths at which each device starts or stops. */
enum Depth {
  Razor = 3,
  Standing = 7,
  Futility = 8,
  Singular = 6,
  Unhashed = 4,
}

const bestLines = changetype<Ints>(memory.data(INT * Size.Plies * Size.Plies));
const lineLengths = changetype<Ints>(memory.data(INT * (Size.Plies + 1)));
const standings = changetype<Ints>(memory.data(INT * Size.Plies));
/** The move that a ply leaves out, to learn whether it is the only good one. */
const excluded = changetype<Ints>(memory.data(INT * Size.Plies));
const tried = changetype<Ints>(memory.data(INT * Size.Plies * Size.Moves));
/** Natural logarithms times 32, so that a product of two counts in 1024ths. */
const logs = changetype<Ints>(memory.data(INT * Size.Moves));
for (let count = 1; count < Size.Moves; count++) logs[count] = i32(32 * Math.log(count) + 0.5);

function extendLine(ply: i32, move: i32): void {
  const rest = (ply + 1) * Size.Plies;
  bestLines[ply * Size.Plies] = move;
  for (let at = 0; at < lineLengths[ply + 1]; at++)
    bestLines[ply * Size.Plies + 1 + at] = bestLines[rest + at];
  lineLengths[ply] = lineLengths[ply + 1] + 1;
}

/** Rewards the last of the moves tried, which refuted, and marks down the others. */
function learn(ply: i32, depth: i32, count: i32): void {
  const bonus = min(160 * depth - 60, 1400);
  const best = tried[ply * Size.Moves + count - 1];
  const calm = squares[best & 255] === 0;
  if (calm) noteRefutation(ply, best);
  for (let at = 0; at < count; at++) {
    const move = tried[ply * Size.Moves + at];
    const change = move === best ? bonus : -bonus;
    if (squares[move & 255] !== 0) rewardCapture(move, change);
    else if (calm) rewardQuiet(ply, move, change);
  }
}

/** Many endings are won by leaving the loser no harmless move, so only a side with force may pass. */
function mayPass(): bool {
  const side = now.side;
  const force = 2 * counts[side | Kind.Chariot] + counts[side | Kind.Cannon] + counts[side | Kind.Horse];
  return force >= 2 && played[now.height] !== 0;
}

/** A score that makes trying the moves needless, or `Score.None`. */
function shortcut(estimate: i32, beta: i32, depth: i32, ply: i32, improving: bool, expectCut: bool): i32 {
  if (estimate < beta) {
    if (depth > Depth.Razor || estimate + Margin.Razor * depth >= beta) return Score.None;
    const score = quiesce(beta - 1, beta, ply);
    return score < beta ? score : Score.None;
  }
  if (depth <= Depth.Standing && estimate - Margin.Standing * (depth - i32(improving)) - 20 >= beta) {
    return estimate < Score.Certain ? (estimate + beta) >> 1 : beta;
  }
  if (depth < 2 || !mayPass()) return Score.None;
  const reduction = 3 + depth / 3 + min((estimate - beta) >> 7, 3);
  enter(ply, 0);
  pass();
  const score = -search(-beta, 1 - beta, depth - reduction, ply + 1, !expectCut);
  unpass();
  return score < beta ? Score.None : score < Score.Certain ? score : beta;
}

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

  const depth = hashed === 0 && nominal >= Depth.Unhashed ? nominal - 1 : nominal;
  let singular = false;
  if (depth >= Depth.Singular && hashed !== 0 && skipped === 0 && hashedDepth >= depth - 3) {
    if ((hashedBound & Bound.Lower) !== 0 && abs(hashedScore) < Score.Certain && ply < run.horizon) {
      const bar = hashedScore - Margin.Singular * depth;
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
    let reduction = ((logs[depth] * logs[seen]) >> 1) + 512 - (merit >> 3);

    if (mayPrune && best > -Score.Certain) {
      if (seen >= quietQuota) wantQuiets = false;
      if (calm && !check) {
        const left = max(depth - 1 - (reduction >> 10), 0);
        if (left <= Depth.Futility && standing + Margin.Futility * (left + 1) + 20 <= alpha) continue;
        if (!gainsAtLeast(move, -Margin.QuietExchange * left * left - 20)) continue;
      } else if (!gainsAtLeast(move, -Margin.CaptureExchange * depth)) continue;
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
  // Only a bound on the far side of the evaluation shows it wrong, and a capture is no fault of it.
  const shown = best > standing ? bestMove !== 0 && squares[bestMove & 255] === 0 : best < beta;
  if (shown && !inCheck) correct(best - standing, depth);
  record(
    ply,
    bestMove,
    best,
    evaluation,
    depth,
    best >= beta ? Bound.Lower : bestMove !== 0 ? Bound.Exact : Bound.Upper,
  );
  return best;
}

/** The best line from `ply`, once a search with an open window has returned; 0 past its end. */
export function lineMove(ply: i32, index: i32): i32 {
  return index < lineLengths[ply] ? bestLines[ply * Size.Plies + index] : 0;
}
