import { INT, Ints, wipe } from '../../../../../core/kernel/arrays.js';
import {
  checks,
  concerns,
  givesCheck,
  isLegal,
  keysHigh,
  keysLow,
  make,
  now,
  pass,
  play,
  played,
  unmake,
  unpass,
} from '../board/board.js';
import { addCaptures, addQuiets, canMove, moves } from '../board/generator.js';
import { verdict } from '../board/referee.js';
import { Score, Size } from '../constants.js';
import { run, tick } from './meter.js';
import { fits } from './picker.js';

// Looks for forced wins alone. `within` counts the attacker's moves, of which at most `calm` may give no check.
// If `calm` is `Size.Plies` every move is tried, so that unlike the main search it can prove there is no win.

/*
 * An entry is three words: the key's high half, the most moves known not to win, and the fewest known to win.
 */
enum Memo {
  Words = 3,
  Entries = 0x4_0000,
}

const memo = changetype<Ints>(memory.data(INT * Memo.Entries * Memo.Words));
/** By the attacker's last move, the defence that last held. */
const defences = changetype<Ints>(memory.data(INT * (1 << 16)));
/** By the number of moves left, likewise. */
const lastDefences = changetype<Ints>(memory.data(INT * Size.Plies));
let salt = 0;

function entry(calm: i32): i32 {
  const at = ((keysLow[now.height] + calm) & (Memo.Entries - 1)) * Memo.Words;
  const key = (keysHigh[now.height] ^ salt) + (calm << 24);
  if (memo[at] !== key) {
    memo[at] = key;
    memo[at + 1] = 0;
    memo[at + 2] = Size.Plies;
  }
  return at;
}

/** A move that the defender has unless something lands in its way, which rules out stalemate; or 0. */
function idleDefence(start: i32): i32 {
  pass();
  const end = addQuiets(start);
  let at = start;
  while (at < end && concerns(now.side, moves[at])) at++;
  unpass();
  return at < end ? moves[at] : 0;
}

/** Whether a square lies in the rectangle that a move spans. */
function spans(move: i32, square: i32): bool {
  const files = ((move >> 12) - (square >> 4)) * (((move >> 4) & 15) - (square >> 4));
  const ranks = (((move >> 8) & 15) - (square & 15)) * ((move & 15) - (square & 15));
  return files <= 0 && ranks <= 0;
}

function succeeds(move: i32, check: bool, within: i32, calm: i32): bool {
  if (!isLegal(move)) return false;
  make(move, check);
  const won = loses(within - 1, calm);
  unmake();
  return won;
}

/** Tries checks first. Returns 0 if no move wins. */
export function winningMove(within: i32, calm: i32): i32 {
  const start = (now.height - now.root) * Size.Moves;
  const end = addQuiets(addCaptures(start));
  let others = start;
  for (let at = start; at < end; at++) {
    const move = moves[at];
    if (!givesCheck(move)) moves[others++] = move;
    else if (succeeds(move, true, within, calm)) return move;
  }
  if (calm === 0) return 0;
  const idle = within === 1 ? idleDefence(others) : 0;
  for (let at = start; at < others; at++) {
    if (
      (idle === 0 || spans(idle, moves[at] & 255)) &&
      succeeds(moves[at], false, within, calm === Size.Plies ? calm : calm - 1)
    )
      return moves[at];
  }
  return 0;
}

/** Whether the side to move can force a win in at most so many moves. */
export function wins(within: i32, calm: i32): bool {
  if (tick()) return false;
  const ruled = now.height === now.root ? Score.None : verdict();
  if (ruled !== Score.None) return ruled > Score.Proved;
  const known = entry(calm);
  if (within <= memo[known + 1]) return false;
  if (within >= memo[known + 2]) return true;
  const move = winningMove(within, calm);
  if (run.halted) return false;
  memo[entry(calm) + (move === 0 ? 1 : 2)] = within;
  return move !== 0;
}

function holds(move: i32, within: i32, calm: i32): bool {
  if (!isLegal(move)) return false;
  play(move);
  const lost = wins(within, calm);
  unmake();
  return !lost;
}

/** Tries checks first, since they leave the attacker few moves, then what held before. Returns 0 if none holds. */
export function defence(within: i32, calm: i32, usual: i32): i32 {
  const start = (now.height - now.root) * Size.Moves;
  const end = addQuiets(addCaptures(start));
  if (within > 1 && checks[now.height] === 0) {
    for (let at = start; at < end; at++)
      if (givesCheck(moves[at]) && holds(moves[at], within, calm)) return moves[at];
  }
  if (fits(usual) && holds(usual, within, calm)) return usual;
  const last = lastDefences[within];
  if (last !== usual && fits(last) && holds(last, within, calm)) return last;
  for (let at = start; at < end; at++) if (holds(moves[at], within, calm)) return moves[at];
  return 0;
}

/** Whether the side to move has lost, or can be beaten in at most so many moves. */
export function loses(within: i32, calm: i32): bool {
  const ruled = verdict();
  if (ruled !== Score.None) return ruled < -Score.Proved;
  if (within === 0) return !canMove();
  const attack = played[now.height];
  const move = defence(within, calm, defences[attack]);
  if (move === 0) return true;
  defences[attack] = move;
  lastDefences[within] = move;
  return false;
}

export function forgetProofs(): void {
  salt++;
  wipe(defences, INT * (1 << 16));
  wipe(lastDefences, INT * Size.Plies);
}
