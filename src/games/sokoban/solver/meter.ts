/** Unwinds a search, from any depth, that has run out of time or memory or was stopped. */
export class Exhausted extends Error {}

/** Work between two looks at the clock: well under a millisecond. */
const POLL_WORK = 20_000;

/** Counts a search's work, in cells visited, and its memory. */
export class Meter {
  work = 0;
  nodes = 0;
  private nextPoll = POLL_WORK;

  constructor(
    public bytesLeft: number,
    private readonly over: (meter: Meter) => boolean,
  ) {}

  spend(work: number): void {
    this.work += work;
    if (this.work < this.nextPoll) return;
    this.nextPoll = this.work + POLL_WORK;
    if (this.over(this)) throw new Exhausted();
  }

  /** A zeroed array, charged to the memory allowance for good. */
  ints(length: number): Int32Array {
    this.claim(length * Int32Array.BYTES_PER_ELEMENT);
    return new Int32Array(length);
  }

  claim(bytes: number): void {
    this.bytesLeft -= bytes;
    if (this.bytesLeft < 0) throw new Exhausted();
  }
}

/** The result of `job`, or null if its meter ran out. */
export function unlessExhausted<T>(job: () => T): T | null {
  try {
    return job();
  } catch (error) {
    if (error instanceof Exhausted) return null;
    throw error;
  }
}
