import { INT, Ints, SHORT, Shorts, wipe } from '../../../../../core/kernel/arrays.js';
import { now, played, taken } from '../board/board.js';
import { mayStand } from '../board/geometry.js';
import { squares } from '../board/placement.js';
import { Side, Size } from '../constants.js';
import { clearCorrections } from './correction.js';

enum Merit {
  /** No entry passes two to this power, so the sum of three fits sixteen bits. */
  LimitBits = 13,
  /** A piece and the square that it goes to, numbered without gaps. 0 stands for no move. */
  Arrivals = 848,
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
/** The moves searched at each ply, in order. */
export const tried = changetype<Ints>(memory.data(INT * Size.Plies * Size.Moves));

const arrivalNumbers = changetype<Ints>(memory.data(INT * Size.Pieces * Size.Squares));
for (let at = 0, count = 0; at < Size.Pieces * Size.Squares; at++) {
  const piece = at / Size.Squares;
  if ((piece & 7) !== 0 && mayStand(piece, (at % Size.Squares) >> 4, at & 15)) arrivalNumbers[at] = ++count;
}

function arrival(move: i32): i32 {
  return arrivalNumbers[squares[move >> 8] * Size.Squares + (move & 255)];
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

function bonusFor(depth: i32): i32 {
  return min(160 * depth - 60, 1400);
}

function reward(ply: i32, side: Side, move: i32, own: i32, bonus: i32): void {
  nudge(byMove, (side << 13) | move, bonus);
  if (arrivals[ply + 1] !== 0) nudge(bySequence, arrivals[ply + 1] * Merit.Arrivals + own, bonus);
  if (arrivals[ply] !== 0) nudge(bySequence, arrivals[ply] * Merit.Arrivals + own, bonus);
}

function captureIndex(move: i32): i32 {
  return arrival(move) * 8 + (squares[move & 255] & 7);
}

function noteRefutation(ply: i32, move: i32): void {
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

export function clearHistory(): void {
  clearCorrections();
  wipe(killers, INT * 2 * (Size.Plies + 2));
  wipe(counters, INT * Merit.Arrivals);
  wipe(byMove, SHORT * (2 << 16));
  wipe(byCapture, SHORT * Merit.Arrivals * 8);
  wipe(bySequence, SHORT * Merit.Arrivals * Merit.Arrivals);
}

/** Rewards the last of the moves tried, which refuted, and marks down the others. */
export function learn(ply: i32, depth: i32, count: i32): void {
  const bonus = bonusFor(depth);
  const best = tried[ply * Size.Moves + count - 1];
  const calm = squares[best & 255] === 0;
  if (calm) noteRefutation(ply, best);
  for (let at = 0; at < count; at++) {
    const move = tried[ply * Size.Moves + at];
    const change = move === best ? bonus : -bonus;
    if (squares[move & 255] !== 0) nudge(byCapture, captureIndex(move), change);
    else if (calm) reward(ply, now.side, move, arrival(move), change);
  }
}

/** Rewards the move that led to `ply`, since no answer to it was found. */
export function rewardLast(ply: i32, depth: i32): void {
  const move = played[now.height];
  if (move === 0 || taken[now.height] !== 0) return;
  reward(ply - 1, now.side ^ Side.Black, move, arrivals[ply + 1], bonusFor(depth) >> 1);
}
