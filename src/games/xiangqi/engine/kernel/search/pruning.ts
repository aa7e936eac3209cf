import { INT, Ints } from '../../../../../core/kernel/arrays.js';
import { now, pass, played, unpass } from '../board/board.js';
import { gainsAtLeast } from '../board/exchange.js';
import { counts } from '../board/placement.js';
import { Kind, Score, Size } from '../constants.js';
import { search } from './alpha-beta.js';
import { enter } from './history.js';
import { quiesce } from './quiescence.js';

/** In hundredths of a soldier for each ply of depth. */
enum Margin {
  Standing = 70,
  Razor = 220,
  Futility = 80,
  QuietExchange = 22,
  CaptureExchange = 130,
}

/** The depth past which each device stops. */
enum Depth {
  Razor = 3,
  Standing = 7,
  Futility = 8,
}

/** A quiet move whose history is worse than this, for each ply of depth, is not tried near the leaves. */
const HOPELESS_MERIT = -2200;

/** Natural logarithms times 32, so that a product of two counts in 1024ths. */
const logs = changetype<Ints>(memory.data(INT * Size.Moves));
for (let count = 1; count < Size.Moves; count++) logs[count] = i32(32 * Math.log(count) + 0.5);

/** Many endings are won by leaving the loser no harmless move, so only a side with force may pass. */
function mayPass(): bool {
  const side = now.side;
  const force = 2 * counts[side | Kind.Chariot] + counts[side | Kind.Cannon] + counts[side | Kind.Horse];
  return force >= 2 && played[now.height] !== 0;
}

/** A score that makes trying the moves needless, or `Score.None`. */
export function shortcut(
  estimate: i32,
  beta: i32,
  depth: i32,
  ply: i32,
  improving: bool,
  expectCut: bool,
): i32 {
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

/** How far to reduce the `seen`th move of a node, in 1024ths of a ply. */
export function lateness(depth: i32, seen: i32, merit: i32): i32 {
  return ((logs[depth] * logs[seen]) >> 1) + 512 - (merit >> 3);
}

/** Whether a quiet move, searched to `depth` once reduced, is unlikely to gain the `shortfall` to alpha. */
export function isFutile(move: i32, depth: i32, shortfall: i32, merit: i32): bool {
  if (depth <= Depth.Futility && Margin.Futility * (depth + 1) + 20 <= shortfall) return true;
  if (depth <= 2 && merit < HOPELESS_MERIT * (depth + 1)) return true;
  return !gainsAtLeast(move, -Margin.QuietExchange * depth * depth - 20);
}

/** Whether a capture or check gives up more than a search to `depth` is likely to win back. */
export function isReckless(move: i32, depth: i32): bool {
  return !gainsAtLeast(move, -Margin.CaptureExchange * depth);
}
