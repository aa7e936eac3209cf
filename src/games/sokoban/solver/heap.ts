import type { Meter } from './meter.js';

/** A binary min-heap of integer items, stored as (key, item) pairs. Among equal keys the newest item wins. */
export class Heap {
  size = 0;
  private pairs: Float64Array;

  constructor(private readonly meter: Meter) {
    this.pairs = meter.floats(16);
  }

  get leastKey(): number {
    return this.pairs[0];
  }

  push(key: number, item: number): void {
    if (this.size * 2 === this.pairs.length) {
      const grown = this.meter.floats(this.size * 4);
      grown.set(this.pairs);
      this.pairs = grown;
    }
    this.rise(this.size++, key, item);
  }

  pop(): number {
    const { pairs } = this;
    const top = pairs[1];
    const last = --this.size;
    let at = 0;
    for (let child = 1; child < last; child = at * 2 + 1) {
      if (child + 1 < last && this.precedes(pairs[child * 2 + 2], pairs[child * 2 + 3], child)) child++;
      pairs[at * 2] = pairs[child * 2];
      pairs[at * 2 + 1] = pairs[child * 2 + 1];
      at = child;
    }
    this.rise(at, pairs[last * 2], pairs[last * 2 + 1]);
    return top | 0;
  }

  private precedes(key: number, item: number, at: number): boolean {
    const other = this.pairs[at * 2];
    return key < other || (key === other && item > this.pairs[at * 2 + 1]);
  }

  private rise(from: number, key: number, item: number): void {
    const { pairs } = this;
    let at = from;
    for (let parent = (at - 1) >> 1; at > 0 && this.precedes(key, item, parent); parent = (at - 1) >> 1) {
      pairs[at * 2] = pairs[parent * 2];
      pairs[at * 2 + 1] = pairs[parent * 2 + 1];
      at = parent;
    }
    pairs[at * 2] = key;
    pairs[at * 2 + 1] = item;
  }
}
