import { INT, Ints } from '../../../../../core/kernel/arrays.js';
import { reaches } from '../board/attacks.js';
import { givesCheck, now } from '../board/board.js';
import { gainsAtLeast, worth } from '../board/exchange.js';
import { addCaptures, addQuiets, moves } from '../board/generator.js';
import { squares } from '../board/placement.js';
import { Side, Size } from '../constants.js';
import { captureMerit, counter, killers, quietMerit } from './history.js';

enum Stage {
  Hashed = 0,
  ListCaptures = 1,
  GoodCaptures = 2,
  FirstKiller = 3,
  SecondKiller = 4,
  Counter = 5,
  ListQuiets = 6,
  Quiets = 7,
  BadCaptures = 8,
}

/** A capture that loses no more than this is still tried early. */
const TOLERABLE_LOSS = 60;
const CHECK_MERIT = 4000;

// Hands out each ply's moves, likeliest first, listing them only when they are needed. Some may be illegal.

const stages = changetype<Ints>(memory.data(INT * Size.Plies));
const cursors = changetype<Ints>(memory.data(INT * Size.Plies));
const ends = changetype<Ints>(memory.data(INT * Size.Plies));
/** Losing captures wait at the start of the ply's list, up to here. */
const badEnds = changetype<Ints>(memory.data(INT * Size.Plies));
/** Four for each ply: the moves handed out ahead of the lists. */
const early = changetype<Ints>(memory.data(INT * 4 * Size.Plies));

/** Whether a move remembered from another position can be made by its piece in this one. */
export function fits(move: i32): bool {
  const piece = squares[move >> 8];
  const target = squares[move & 255];
  if (piece === 0 || (piece & Side.Black) !== now.side) return false;
  return (target === 0 || (target ^ piece) >= Side.Black) && reaches(move >> 8, move & 255);
}

/** Lists the captures from `start` as `merit << 16 | move`, and returns their end. */
export function listCaptures(start: i32): i32 {
  const end = addCaptures(start);
  for (let at = start; at < end; at++) {
    const move = moves[at];
    moves[at] |=
      (8 * worth[squares[move & 255]] - 32 * (squares[move >> 8] & 7) + (captureMerit(move) >> 3)) << 16;
  }
  return end;
}

/** Removes the best move listed from `start` to `end`, so that the rest begin at `start + 1`. */
export function takeBest(start: i32, end: i32): i32 {
  let bestAt = start;
  let best = moves[start];
  for (let at = start + 1; at < end; at++) {
    bestAt = select(at, bestAt, moves[at] > best);
    best = max(best, moves[at]);
  }
  moves[bestAt] = moves[start];
  return best & 0xffff;
}

export function begin(ply: i32, hashed: i32): void {
  stages[ply] = Stage.Hashed;
  early[4 * ply] = hashed;
  for (let slot = 1; slot < 4; slot++) early[4 * ply + slot] = 0;
}

function isFresh(ply: i32, move: i32): bool {
  const at = 4 * ply;
  return move !== early[at] && move !== early[at + 1] && move !== early[at + 2] && move !== early[at + 3];
}

function nextGoodCapture(ply: i32): i32 {
  while (cursors[ply] < ends[ply]) {
    const move = takeBest(cursors[ply]++, ends[ply]);
    if (move === early[4 * ply]) continue;
    if (gainsAtLeast(move, -TOLERABLE_LOSS)) return move;
    moves[badEnds[ply]++] = move;
  }
  return 0;
}

function listQuiets(ply: i32): void {
  const end = addQuiets(cursors[ply]);
  for (let at = cursors[ply]; at < end; at++) {
    moves[at] |= (quietMerit(ply, moves[at]) + (givesCheck(moves[at]) ? CHECK_MERIT : 0)) << 16;
  }
  ends[ply] = end;
}

/** 0 when none is left. */
export function next(ply: i32, wantQuiets: bool): i32 {
  for (; stages[ply] < Stage.BadCaptures; stages[ply]++) {
    const stage: Stage = stages[ply];
    if (stage === Stage.Quiets) {
      while (wantQuiets && cursors[ply] < ends[ply]) {
        const move = takeBest(cursors[ply]++, ends[ply]);
        if (isFresh(ply, move)) return move;
      }
      cursors[ply] = ply * Size.Moves;
    } else if (stage === Stage.Hashed) {
      if (early[4 * ply] === 0) continue;
      stages[ply]++;
      return early[4 * ply];
    } else if (stage === Stage.ListCaptures) {
      cursors[ply] = ply * Size.Moves;
      badEnds[ply] = cursors[ply];
      ends[ply] = listCaptures(cursors[ply]);
    } else if (stage === Stage.GoodCaptures) {
      const move = nextGoodCapture(ply);
      if (move !== 0) return move;
    } else if (wantQuiets && stage === Stage.ListQuiets) {
      listQuiets(ply);
    } else if (wantQuiets) {
      const move = stage === Stage.Counter ? counter(ply) : killers[2 * ply + stage - Stage.FirstKiller];
      if (move === 0 || squares[move & 255] !== 0 || !isFresh(ply, move) || !fits(move)) continue;
      early[4 * ply + 1 + stage - Stage.FirstKiller] = move;
      stages[ply]++;
      return move;
    }
  }
  return cursors[ply] < badEnds[ply] ? moves[cursors[ply]++] : 0;
}
