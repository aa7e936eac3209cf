import type { FastBoard } from '../board/index.js';
import { Side, Size } from '../board/layout.js';
import type { History } from './history.js';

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
enum Tolerance {
  Exchange = -60,
}

/** Hands out each ply's moves, likeliest first, listing them only when they are needed. Some may be illegal. */
export interface Picker {
  begin(ply: number, hashed: number): void;
  /** 0 when none is left. */
  next(ply: number, wantQuiets: boolean): number;
  /** Whether a move remembered from another position can be made by its piece in this one. */
  fits(move: number): boolean;
  /** Lists the captures from `start` as `merit << 16 | move`, and returns their end. */
  listCaptures(start: number): number;
  /** Removes the best move listed from `start` to `end`, so that the rest begin at `start + 1`. */
  takeBest(start: number, end: number): number;
}

export function createPicker(board: FastBoard, history: History): Picker {
  const { squares, now, moves, worth, addCaptures, addQuiets, reaches, gainsAtLeast } = board;
  const { killers, counter, quietMerit, captureMerit } = history;
  const stages = new Uint8Array(Size.Plies);
  const cursors = new Int32Array(Size.Plies);
  const ends = new Int32Array(Size.Plies);
  /** Losing captures wait at the start of the ply's list, up to here. */
  const badEnds = new Int32Array(Size.Plies);
  /** Four for each ply: the moves handed out ahead of the lists. */
  const early = new Uint16Array(4 * Size.Plies);

  function fits(move: number): boolean {
    const piece = squares[move >> 8];
    const target = squares[move & 255];
    if (piece === 0 || (piece & Side.Black) !== now.side) return false;
    return (target === 0 || (target ^ piece) >= Side.Black) && reaches(move >> 8, move & 255);
  }

  function listCaptures(start: number): number {
    const end = addCaptures(start);
    for (let at = start; at < end; at++) {
      const move = moves[at];
      moves[at] |=
        (8 * worth[squares[move & 255]] - 32 * (squares[move >> 8] & 7) + (captureMerit(move) >> 3)) << 16;
    }
    return end;
  }

  function takeBest(start: number, end: number): number {
    let bestAt = start;
    let best = moves[start];
    for (let at = start + 1; at < end; at++) {
      if (moves[at] <= best) continue;
      best = moves[at];
      bestAt = at;
    }
    moves[bestAt] = moves[start];
    return best & 0xffff;
  }

  function begin(ply: number, hashed: number): void {
    stages[ply] = Stage.Hashed;
    early[4 * ply] = hashed;
    for (let slot = 1; slot < 4; slot++) early[4 * ply + slot] = 0;
  }

  function isFresh(ply: number, move: number): boolean {
    const at = 4 * ply;
    return move !== early[at] && move !== early[at + 1] && move !== early[at + 2] && move !== early[at + 3];
  }

  function nextGoodCapture(ply: number): number {
    while (cursors[ply] < ends[ply]) {
      const move = takeBest(cursors[ply]++, ends[ply]);
      if (move === early[4 * ply]) continue;
      if (gainsAtLeast(move, Tolerance.Exchange)) return move;
      moves[badEnds[ply]++] = move;
    }
    return 0;
  }

  function listQuiets(ply: number): void {
    const end = addQuiets(cursors[ply]);
    for (let at = cursors[ply]; at < end; at++) moves[at] |= quietMerit(ply, moves[at]) << 16;
    ends[ply] = end;
  }

  function next(ply: number, wantQuiets: boolean): number {
    for (; ; stages[ply]++) {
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
      } else if (stage === Stage.BadCaptures) {
        return cursors[ply] < badEnds[ply] ? moves[cursors[ply]++] : 0;
      } else if (wantQuiets && stage === Stage.ListQuiets) {
        listQuiets(ply);
      } else if (wantQuiets) {
        const move = stage === Stage.Counter ? counter(ply) : killers[2 * ply + stage - Stage.FirstKiller];
        if (move === 0 || squares[move & 255] !== 0 || !isFresh(ply, move) || !fits(move)) continue;
        early[4 * ply + 1 + stages[ply]++ - Stage.FirstKiller] = move;
        return move;
      }
    }
  }

  return { begin, next, fits, listCaptures, takeBest };
}
