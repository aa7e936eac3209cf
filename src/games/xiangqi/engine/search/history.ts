import type { Board } from '../board/board.js';
import { Size, SQUARES } from '../board/layout.js';

enum Merit {
  /** No entry passes two to this power, so the sum of three fits sixteen bits. */
  LimitBits = 13,
  /** A piece and the square that it goes to, numbered without gaps. 0 stands for no move. */
  Arrivals = 1440,
}

/** What the search has learnt of which moves refute others. */
export interface History {
  /** Two for each ply: quiet moves that refuted its siblings. */
  readonly killers: Uint16Array;
  /** Records the move about to be made at `ply`, or 0 for a pass. */
  enter(ply: number, move: number): void;
  /** The quiet move that last refuted the move which led to `ply`. */
  counter(ply: number): number;
  quietMerit(ply: number, move: number): number;
  captureMerit(move: number): number;
  rewardQuiet(ply: number, move: number, bonus: number): void;
  rewardCapture(move: number, bonus: number): void;
  noteRefutation(ply: number, move: number): void;
  clear(): void;
}

export function createHistory({ squares, now }: Board): History {
  const killers = new Uint16Array(2 * (Size.Plies + 2));
  const counters = new Uint16Array(Merit.Arrivals);
  const byMove = new Int16Array(2 << 16);
  const byCapture = new Int16Array(Merit.Arrivals * 8);
  /** By an earlier arrival, one or two plies back, and this one. */
  const bySequence = new Int16Array(Merit.Arrivals * Merit.Arrivals);
  /** The arrival at each ply, two places up. */
  const arrivals = new Int32Array(Size.Plies + 3);
  const dense = new Uint8Array(Size.Squares);
  for (const [index, square] of SQUARES.entries()) dense[square] = index;

  function arrival(move: number): number {
    return squares[move >> 8] * 90 + dense[move & 255];
  }

  function quietMerit(ply: number, move: number): number {
    const own = arrival(move);
    return (
      byMove[(now.side << 13) | move] +
      bySequence[arrivals[ply + 1] * Merit.Arrivals + own] +
      bySequence[arrivals[ply] * Merit.Arrivals + own]
    );
  }

  /** The nearer an entry is to the limit, the less it moves that way. */
  function nudge(table: Int16Array, index: number, bonus: number): void {
    table[index] += bonus - ((table[index] * Math.abs(bonus)) >> Merit.LimitBits);
  }

  function rewardQuiet(ply: number, move: number, bonus: number): void {
    const own = arrival(move);
    nudge(byMove, (now.side << 13) | move, bonus);
    if (arrivals[ply + 1] !== 0) nudge(bySequence, arrivals[ply + 1] * Merit.Arrivals + own, bonus);
    if (arrivals[ply] !== 0) nudge(bySequence, arrivals[ply] * Merit.Arrivals + own, bonus);
  }

  function captureIndex(move: number): number {
    return arrival(move) * 8 + (squares[move & 255] & 7);
  }

  function noteRefutation(ply: number, move: number): void {
    counters[arrivals[ply + 1]] = move;
    if (killers[2 * ply] === move) return;
    killers[2 * ply + 1] = killers[2 * ply];
    killers[2 * ply] = move;
  }

  return {
    killers,
    quietMerit,
    rewardQuiet,
    noteRefutation,
    counter: (ply) => counters[arrivals[ply + 1]],
    captureMerit: (move) => byCapture[captureIndex(move)],
    rewardCapture: (move, bonus) => nudge(byCapture, captureIndex(move), bonus),
    enter(ply, move) {
      arrivals[ply + 2] = move === 0 ? 0 : arrival(move);
    },
    clear() {
      for (const table of [killers, counters, byMove, byCapture, bySequence]) table.fill(0);
    },
  };
}
