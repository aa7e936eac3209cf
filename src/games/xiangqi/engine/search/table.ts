import type { Board } from '../board/board.js';
import { Score } from '../board/layout.js';

/** What a stored score says of the true one. `Exact` is both of the others. */
export enum Bound {
  None = 0,
  Upper = 1,
  Lower = 2,
  Exact = 3,
}

/*
 * An entry is four words, and a position may use either of two neighbouring entries:
 * the key's high half; its low half; `score << 16 | move`; `evaluation << 16 | age << 10 | bound << 8 | depth`.
 */
enum Entry {
  Words = 4,
  Ages = 63,
}

export interface Table {
  /** What the last probe found: no move, no bound and `Score.None` if nothing. */
  readonly hit: { move: number; score: number; evaluation: number; depth: number; bound: Bound };
  probe(ply: number): void;
  store(ply: number, move: number, score: number, evaluation: number, depth: number, bound: Bound): void;
  /** Empties the table and sets its size, which is a power of two. */
  reset(bytes: number): void;
  /** Makes every entry unreachable, at no cost. */
  forget(): void;
  /** Lets the entries of earlier searches give way. */
  age(): void;
}

export function createTable({ now, keysLow, keysHigh }: Board): Table {
  const hit = { move: 0, score: 0, evaluation: 0, depth: 0, bound: Bound.None };
  let words = new Int32Array(2 * Entry.Words);
  let mask = 0;
  let generation = 0;
  let salt = 0;

  function probe(ply: number): void {
    const high = keysHigh[now.height] ^ salt;
    const low = keysLow[now.height];
    let at = low & mask;
    if (words[at] !== high) at += Entry.Words;
    if (words[at] !== high || words[at + 1] !== low) {
      hit.move = 0;
      hit.score = Score.None;
      hit.evaluation = Score.None;
      hit.depth = 0;
      hit.bound = Bound.None;
      return;
    }
    const score = words[at + 2] >> 16;
    const details = words[at + 3];
    hit.move = words[at + 2] & 0xffff;
    // A proved result is stored by its distance from the position, not from the root.
    hit.score = score > Score.Proved ? score - ply : score < -Score.Proved ? score + ply : score;
    hit.evaluation = details >> 16;
    hit.depth = details & 255;
    hit.bound = (details >> 8) & 3;
  }

  function value(at: number): number {
    return (words[at + 3] & 255) - 4 * ((generation - (words[at + 3] >> 10)) & Entry.Ages);
  }

  function store(
    ply: number,
    move: number,
    score: number,
    evaluation: number,
    depth: number,
    bound: Bound,
  ): void {
    const high = keysHigh[now.height] ^ salt;
    const low = keysLow[now.height];
    const first = low & mask;
    const second = first + Entry.Words;
    const at =
      words[first] === high || (words[second] !== high && value(first) <= value(second)) ? first : second;
    const same = words[at] === high;
    if (same && bound !== Bound.Exact && value(at) > depth + 3) return;
    const kept = move === 0 && same ? words[at + 2] & 0xffff : move;
    const relative = score > Score.Proved ? score + ply : score < -Score.Proved ? score - ply : score;
    words[at] = high;
    words[at + 1] = low;
    words[at + 2] = (relative << 16) | kept;
    words[at + 3] = (evaluation << 16) | (generation << 10) | (bound << 8) | depth;
  }

  function reset(bytes: number): void {
    const length = bytes / Int32Array.BYTES_PER_ELEMENT;
    if (length > words.length) words = new Int32Array(length);
    else words.fill(0, 0, length);
    mask = length - 2 * Entry.Words;
    generation = 0;
  }

  function age(): void {
    generation = (generation + 1) & Entry.Ages;
  }

  function forget(): void {
    salt++;
  }

  return { hit, probe, store, reset, age, forget };
}
