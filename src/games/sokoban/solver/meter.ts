/** Unwinds a search, from any depth, that has run out of time or memory or was stopped. */
export class Exhausted extends Error {}

/** Work between two looks at the clock: under a millisecond. */
const POLL_WORK = 20_000;

/** What all the searches on one puzzle have used. */
export interface Tally {
  /** In cells visited, roughly. Searches share the thread by it, so they do the same on every machine. */
  work: number;
  nodes: number;
  bytesLeft: number;
  nextPoll: number;
  readonly over: (tally: Tally) => boolean;
}

/** Charges a search's work and memory to a tally. */
export class Meter {
  private bytes = 0;

  constructor(readonly tally: Tally) {}

  static until(over: Tally['over'], bytes = Number.POSITIVE_INFINITY): Meter {
    return new Meter({ work: 0, nodes: 0, bytesLeft: bytes, nextPoll: POLL_WORK, over });
  }

  /** A meter for memory that will be given up before the rest. */
  branch(): Meter {
    return new Meter(this.tally);
  }

  release(): void {
    this.tally.bytesLeft += this.bytes;
    this.bytes = 0;
  }

  spend(work: number): void {
    const { tally } = this;
    tally.work += work;
    if (tally.work < tally.nextPoll) return;
    if (tally.over(tally)) throw new Exhausted();
    tally.nextPoll = tally.work + POLL_WORK;
  }

  ints(length: number): Int32Array {
    this.claim(length * Int32Array.BYTES_PER_ELEMENT);
    return new Int32Array(length);
  }

  floats(length: number): Float64Array {
    this.claim(length * Float64Array.BYTES_PER_ELEMENT);
    return new Float64Array(length);
  }

  claim(bytes: number): void {
    if (bytes > this.tally.bytesLeft) throw new Exhausted();
    this.tally.bytesLeft -= bytes;
    this.bytes += bytes;
  }
}

/** The result of `job`, or null if a meter ran out. */
export function unlessExhausted<T>(job: () => T): T | null {
  try {
    return job();
  } catch (error) {
    if (error instanceof Exhausted) return null;
    throw error;
  }
}
