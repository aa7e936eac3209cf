import { INT, Ints, SHORT, Shorts, wipe } from '../../../../../core/kernel/arrays.js';
import { now } from '../board/board.js';
import { squares } from '../board/placement.js';
import { Size } from '../constants.js';
import { clearCorrections } from './correction.js';

enum Merit {
  /** No entry passes two to this power, so the sum of three fits sixteen bits. */
  LimitBits = 13,
  /** A piece and the square that it goes to, numbered without gaps. 0 stands for no move. */
  Arrivals = 1440,
}

/** Two for each ply: quiet moves that refuted its siblings. */
export const killers = changetype<Ints>(memory.data(INT * 2 * (Size.Plies + 2)));
const counters = changetype<Ints>(memory.data(INT * Merit.Arrivals));
const byMove = changetype<Shorts>(memory.data(SHORT * (2 << 16)));
const byCapture = changetype<Shorts>(memory.data(SHORT * Merit.Arrivals * 8));
/** By an earlier arrival, one or two plies back, and this one. */
const bySequence = changetype<Shorts>(memory.data(SHORT * Merit.Arrivals * Merit.Arrivals));
/** The arrival at each ply, two places up. */
const arrivals = changetype<Ints>(memory.data(INT * (Size.Plies + 3)));

function arrival(move: i32): i32 {
  return squares[move >> 8] * 90 + ((move >> 4) & 15) * 10 + (move & 15);
}

export function quietMerit(ply: i32, move: i32): i32 {
  const own = arrival(move);
  return (
    i32(byMove[(now.side << 13) | move]) +
    bySequence[arrivals[ply + 1] * Merit.Arrivals + own] +
    bySequence[arrivals[ply] * Merit.Arrivals + own]
  );
}

/** The nearer an entry is to the limit, the less it moves that way. */
function nudge(table: Shorts, index: i32, bonus: i32): void {
  const merit = i32(table[index]);
  table[index] = i16(merit + bonus - ((merit * abs(bonus)) >> Merit.LimitBits));
}

export function rewardQuiet(ply: i32, move: i32, bonus: i32): void {
  const own = arrival(move);
  nudge(byMove, (now.side << 13) | move, bonus);
  if (arrivals[ply + 1] !== 0) nudge(bySequence, arrivals[ply + 1] * Merit.Arrivals + own, bonus);
  if (arrivals[ply] !== 0) nudge(bySequence, arrivals[ply] * Merit.Arrivals + own, bonus);
}

function captureIndex(move: i32): i32 {
  return arrival(move) * 8 + (squares[move & 255] & 7);
}

export function noteRefutation(ply: i32, move: i32): void {
  counters[arrivals[ply + 1]] = move;
  if (killers[2 * ply] === move) return;
  killers[2 * ply + 1] = killers[2 * ply];
  killers[2 * ply] = move;
}

/** Records the move about to be made at `ply`, or 0 for a pass. */
export function enter(ply: i32, move: i32): void {
  arrivals[ply + 2] = move === 0 ? 0 : arrival(move);
}

/** The quiet move that last refuted the move which led to `ply`. */
export function counter(ply: i32): i32 {
  return counters[arrivals[ply + 1]];
}

export function captureMerit(move: i32): i32 {
  return byCapture[captureIndex(move)];
}

export function rewardCapture(move: i32, bonus: i32): void {
  nudge(byCapture, captureIndex(move), bonus);
}

export function clearHistory(): void {
  clearCorrections();
  wipe(killers, INT * 2 * (Size.Plies + 2));
  wipe(counters, INT * Merit.Arrivals);
  wipe(byMove, SHORT * (2 << 16));
  wipe(byCapture, SHORT * Merit.Arrivals * 8);
  wipe(bySequence, SHORT * Merit.Arrivals * Merit.Arrivals);
}
