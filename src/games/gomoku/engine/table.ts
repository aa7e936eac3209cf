import type { Board } from './board.js';
import { Grid, NO_CELL } from './geometry.js';
import { Score } from './scores.js';

export enum Bound {
  Lower = 1,
  Upper = 2,
  Exact = 3,
}

/** An entry is four words: the two of the hash, the score, and the rest packed at these bits. */
enum Entry {
  Words = 4,
  BoundBit = 10,
  AgeBit = 12,
  DepthBit = 20,
}

const BUCKET_BYTES = 2 * Entry.Words * 4;
export const MISSING = -1;

/** The transposition table. A bucket holds the deepest entry of this search, and the latest. */
export class Table {
  private readonly words: Int32Array;
  private readonly mask: number;
  private age = 0;

  constructor(readonly bytes: number) {
    const buckets = 2 ** Math.floor(Math.log2(bytes / BUCKET_BYTES));
    this.words = new Int32Array(buckets * 2 * Entry.Words);
    this.mask = buckets - 1;
  }

  /** Lets the entries so far give way to those of a new search. */
  grow(): void {
    this.age = (this.age + 1) & 255;
  }

  /** The position's entry, or `MISSING`. */
  find(board: Board): number {
    const { words } = this;
    const first = (board.hash(0) & this.mask) * 2 * Entry.Words;
    for (let at = first; at <= first + Entry.Words; at += Entry.Words) {
      if (words[at] === board.hash(0) && words[at + 1] === board.hash(1)) return at;
    }
    return MISSING;
  }

  move(entry: number): number {
    return entry === MISSING ? NO_CELL : this.words[entry + 3] & (Grid.Cells - 1);
  }

  bound(entry: number): Bound {
    return (this.words[entry + 3] >> Entry.BoundBit) & Bound.Exact;
  }

  depth(entry: number): number {
    return this.words[entry + 3] >> Entry.DepthBit;
  }

  score(entry: number, ply: number): number {
    return shifted(this.words[entry + 2], -ply);
  }

  store(board: Board, move: number, score: number, bound: Bound, depth: number, ply: number): void {
    const { words } = this;
    let at = this.find(board);
    const kept = move === NO_CELL ? this.move(at) : move;
    if (at === MISSING) {
      at = (board.hash(0) & this.mask) * 2 * Entry.Words;
      if (((words[at + 3] >> Entry.AgeBit) & 255) === this.age && this.depth(at) > depth) at += Entry.Words;
    }
    words[at] = board.hash(0);
    words[at + 1] = board.hash(1);
    words[at + 2] = shifted(score, ply);
    words[at + 3] = kept | (bound << Entry.BoundBit) | (this.age << Entry.AgeBit) | (depth << Entry.DepthBit);
  }
}

/** A stored win counts its plies from its own position, and a search's from the root. */
function shifted(score: number, plies: number): number {
  if (score >= Score.Proved) return score + plies;
  return score <= -Score.Proved ? score - plies : score;
}
