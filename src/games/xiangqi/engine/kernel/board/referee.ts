import { Kind, Score, Side, Size } from '../constants.js';
import { checks, keysHigh, keysLow, now, played, quiet, reversible } from './board.js';
import { threats } from './chase.js';
import { canMove } from './generator.js';
import { counts, relocate } from './placement.js';

/** Whether every second position from `last` back to just after `first` was a check. */
function alwaysChecked(first: i32, last: i32): bool {
  for (let height = last; height > first; height -= 2) if (checks[height] === 0) return false;
  return true;
}

/** Whether all of a side's moves since `first` chased one piece. It walks the pieces back, then forth again. */
function alwaysChased(first: i32, side: Side): bool {
  let victims = -1;
  let height = now.height;
  for (let mover = now.side ^ Side.Black; height > first && victims !== 0; mover ^= Side.Black, height--) {
    if (mover === side) victims &= threats(side);
    relocate(played[height] & 255, played[height] >> 8);
    if (mover === side && victims !== 0) victims &= ~threats(side);
  }
  while (++height <= now.height) relocate(played[height] >> 8, played[height] & 255);
  return victims !== 0;
}

/** 1 if the cycle since `first` wins for the side to move, -1 if it loses, 0 if it draws. */
function judge(first: i32): i32 {
  for (let height = now.height; height > first; height--) {
    if (checks[height] !== 0)
      return i32(alwaysChecked(first, now.height)) - i32(alwaysChecked(first, now.height - 1));
  }
  return i32(alwaysChased(first, now.side ^ Side.Black)) - i32(alwaysChased(first, now.side));
}

function repetition(): i32 {
  const height = now.height;
  let second = -1;
  for (let earlier = height - 4; earlier >= height - reversible[height]; earlier -= 2) {
    if (keysLow[earlier] !== keysLow[height] || keysHigh[earlier] !== keysHigh[height]) continue;
    if (second >= 0) return judge(earlier) * (Score.Win - (height - now.root));
    second = earlier;
  }
  return second > now.root ? judge(second) * Score.Cycle : Score.None;
}

function attackers(side: Side): i32 {
  return (
    counts[side | Kind.Soldier] |
    counts[side | Kind.Horse] |
    counts[side | Kind.Cannon] |
    counts[side | Kind.Chariot]
  );
}

/**
 * The score, for the side to move, of a game that repetition, the move count or bare material ends here.
 * Otherwise `Score.None`. A cycle that lies wholly inside the search is judged the first time round, since
 * whoever gains by it can go round again.
 */
export function verdict(): i32 {
  const height = now.height;
  if (reversible[height] >= 4) {
    const score = repetition();
    if (score !== Score.None && (abs(score) > Score.Proved || quiet[height] < Size.QuietLimit)) return score;
  }
  if (quiet[height] < Size.QuietLimit && (attackers(Side.Red) !== 0 || attackers(Side.Black) !== 0))
    return Score.None;
  return canMove() ? 0 : height - now.root - Score.Win;
}
