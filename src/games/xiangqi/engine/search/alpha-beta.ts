import { Kind, Score, Size } from '../board/layout.js';
import type { Parts } from './parts.js';
import { createQuiescence } from './quiescence.js';
import { Bound } from './table.js';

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

export interface AlphaBeta {
  /** `expectCut` is true where a refutation is expected. */
  search(alpha: number, beta: number, depth: number, ply: number, expectCut: boolean): number;
  /** The best line from `ply`, once a search with an open window has returned. */
  lineFrom(ply: number): number[];
}

/** Principal-variation search. Scores are negated as `0 - x`, since `-0` would turn them into floats. */
export function createAlphaBeta(parts: Parts): AlphaBeta {
  const { squares, counts, now, checks, played, isLegal, givesCheck, make, unmake } = parts.board;
  const { pass, unpass, gainsAtLeast, verdict } = parts.board;
  const { evaluate, faded } = parts.evaluator;
  const { hit, probe, store } = parts.table;
  const { killers, enter, quietMerit, rewardQuiet, rewardCapture, noteRefutation } = parts.history;
  const { begin, next, fits } = parts.picker;
  const { run, tick } = parts.meter;
  const quiesce = createQuiescence(parts);

  const lines = new Uint16Array(Size.Plies * Size.Plies);
  const lineLengths = new Uint8Array(Size.Plies + 1);
  const standings = new Int32Array(Size.Plies);
  /** The move that a ply leaves out, to learn whether it is the only good one. */
  const excluded = new Uint16Array(Size.Plies);
  const tried = new Uint16Array(Size.Plies * Size.Moves);
  /** Natural logarithms times 32, so that a product of two counts in 1024ths. */
  const logs = Int32Array.from({ length: 2 * Size.Moves }, (_, count) =>
    Math.round(32 * Math.log(count || 1)),
  );

  function extendLine(ply: number, move: number): void {
    const rest = (ply + 1) * Size.Plies;
    lines[ply * Size.Plies] = move;
    for (let at = 0; at < lineLengths[ply + 1]; at++) lines[ply * Size.Plies + 1 + at] = lines[rest + at];
    lineLengths[ply] = lineLengths[ply + 1] + 1;
  }

  /** Rewards the last of the moves tried, which refuted, and marks down the others. */
  function learn(ply: number, depth: number, count: number): void {
    const bonus = Math.min(160 * depth - 60, 1400);
    const best = tried[ply * Size.Moves + count - 1];
    const quiet = squares[best & 255] === 0;
    if (quiet) noteRefutation(ply, best);
    for (let at = 0; at < count; at++) {
      const move = tried[ply * Size.Moves + at];
      const change = move === best ? bonus : 0 - bonus;
      if (squares[move & 255] !== 0) rewardCapture(move, change);
      else if (quiet) rewardQuiet(ply, move, change);
    }
  }

  /** Many endings are won by leaving the loser no harmless move, so only a side with force may pass. */
  function mayPass(): boolean {
    const { side } = now;
    const force = 2 * counts[side | Kind.Chariot] + counts[side | Kind.Cannon] + counts[side | Kind.Horse];
    return force >= 2 && played[now.height] !== 0;
  }

  /** A score that makes trying the moves needless, or `Score.None`. */
  function shortcut(
    estimate: number,
    beta: number,
    depth: number,
    ply: number,
    improving: boolean,
    expectCut: boolean,
  ): number {
    if (estimate < beta) {
      if (depth > Depth.Razor || estimate + Margin.Razor * depth >= beta) return Score.None;
      const score = quiesce(beta - 1, beta, ply);
      return score < beta ? score : Score.None;
    }
    if (depth <= Depth.Standing && estimate - Margin.Standing * (depth - +improving) - 20 >= beta) {
      return estimate < Score.Certain ? (estimate + beta) >> 1 : beta;
    }
    if (depth < 2 || !mayPass()) return Score.None;
    const reduction = 3 + (((depth / 3) | 0) + Math.min((estimate - beta) >> 7, 3));
    enter(ply, 0);
    pass();
    const score = 0 - search(0 - beta, 1 - beta, depth - reduction, ply + 1, !expectCut);
    unpass();
    return score < beta ? Score.None : score < Score.Certain ? score : beta;
  }

  function search(floor: number, ceiling: number, nominal: number, ply: number, expectCut: boolean): number {
    lineLengths[ply] = 0;
    if (nominal <= 0 || ply >= Size.Plies - 2) return quiesce(floor, ceiling, ply);
    if (tick()) return 0;
    const ruled = verdict();
    if (ruled !== Score.None) return ruled;
    const principal = ceiling - floor > 1;
    let alpha = Math.max(floor, ply - Score.Win);
    const beta = Math.min(ceiling, Score.Win - ply - 1);
    if (alpha >= beta) return alpha;

    probe(ply);
    const skipped = excluded[ply];
    const { score: hashedScore, depth: hashedDepth, bound: hashedBound } = hit;
    if (!principal && skipped === 0 && hashedDepth >= nominal) {
      if ((hashedBound & (hashedScore >= beta ? Bound.Lower : Bound.Upper)) !== 0) return hashedScore;
    }
    const hashed = hit.move !== 0 && fits(hit.move) ? hit.move : 0;
    const inCheck = checks[now.height] !== 0;
    const evaluation = inCheck || hit.evaluation !== Score.None ? hit.evaluation : evaluate();
    const standing = inCheck ? Score.None : faded(evaluation);
    const improving =
      !inCheck && (ply < 3 || standing > standings[ply - 2] || standings[ply - 2] === Score.None);
    // While a mate is being shortened or put off, evaluations say nothing.
    const mayPrune = !inCheck && Math.abs(beta) < Score.Certain;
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
      if ((hashedBound & Bound.Lower) !== 0 && Math.abs(hashedScore) < Score.Certain && ply < run.horizon) {
        const bar = hashedScore - Margin.Singular * depth;
        excluded[ply] = hashed;
        singular = search(bar - 1, bar, (depth - 1) >> 1, ply, expectCut) < bar;
        excluded[ply] = 0;
        if (!singular && bar >= beta) return bar;
      }
    }

    const quietQuota = (4 + depth * depth) * (improving ? 2 : 1);
    let best: number = 0 - Score.Infinite;
    let bestMove = 0;
    let seen = 0;
    let count = 0;
    let wantQuiets = true;
    begin(ply, hashed);
    for (let move = next(ply, true); move !== 0; move = next(ply, wantQuiets)) {
      if (move === skipped || !isLegal(move)) continue;
      seen++;
      const quiet = squares[move & 255] === 0;
      const check = givesCheck(move);
      const merit = quiet ? quietMerit(ply, move) : 0;
      let reduction = ((logs[depth] * logs[seen]) >> 1) + 512 - (merit >> 3);

      if (mayPrune && best > -Score.Certain) {
        if (seen >= quietQuota) wantQuiets = false;
        if (quiet && !check) {
          const left = Math.max(depth - 1 - (reduction >> 10), 0);
          if (left <= Depth.Futility && standing + Margin.Futility * (left + 1) + 20 <= alpha) continue;
          if (!gainsAtLeast(move, 0 - Margin.QuietExchange * left * left - 20)) continue;
        } else if (!gainsAtLeast(move, 0 - Margin.CaptureExchange * depth)) continue;
      }

      const extended = (singular && move === hashed) || (check && ply < run.horizon && gainsAtLeast(move, 0));
      const full = extended ? depth : depth - 1;
      tried[ply * Size.Moves + count++] = move;
      enter(ply, move);
      make(move, check);
      let score = alpha + 1;
      if (count > 1 || !principal) {
        reduction += (+expectCut + +!improving - +principal - +(check || inCheck) - +!quiet) << 10;
        const reduced =
          count > 1 && depth >= 2 ? Math.min(Math.max(full - (reduction >> 10), 1), full) : full;
        score = 0 - search(-1 - alpha, 0 - alpha, reduced, ply + 1, reduced < full || !expectCut);
        if (score > alpha && reduced < full)
          score = 0 - search(-1 - alpha, 0 - alpha, full, ply + 1, !expectCut);
      }
      if (principal && score > alpha) score = 0 - search(0 - beta, 0 - alpha, full, ply + 1, false);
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
    store(
      ply,
      bestMove,
      best,
      evaluation,
      depth,
      best >= beta ? Bound.Lower : bestMove !== 0 ? Bound.Exact : Bound.Upper,
    );
    return best;
  }

  function lineFrom(ply: number): number[] {
    return Array.from(lines.subarray(ply * Size.Plies, ply * Size.Plies + lineLengths[ply]));
  }

  return { search, lineFrom };
}
