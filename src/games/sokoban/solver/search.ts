import { type Meter, unlessExhausted } from './meter.js';

/** A push is `box * 4 + direction`. */
export type Pushes = number[];

/** `unsolvable` is a proof. */
export type Verdict = Pushes | 'unsolvable';

/** A search that yields after each small step, so that several can share a thread. Null: it gave up or ran out. */
export type Search = Generator<void, Verdict | null>;

export interface Entrant {
  readonly search: Search;
  /** The work that it may do alone before the others start. */
  readonly lead: number;
  readonly share: number;
}

const TURN_WORK = 50_000;

/** Runs searches by turns, each with its share of the work, until one has a verdict or all have given up. */
export function* race(entrants: readonly Entrant[], { tally }: Meter): Search {
  const running = entrants.map(({ search, lead, share }) => ({ search, share, used: -lead / share }));
  while (running.length > 0 && !tally.over(tally)) {
    const runner = running.reduce((least, other) => (other.used < least.used ? other : least));
    const before = tally.work;
    const verdict = advance(runner.search, () => tally.work >= before + TURN_WORK);
    if (verdict) return verdict;
    if (verdict === null) running.splice(running.indexOf(runner), 1);
    runner.used += (tally.work - before) / runner.share;
    yield;
  }
  return null;
}

/** Runs a search to its end, or until `pause` holds, which gives undefined. */
export function advance(search: Search, pause: () => boolean = () => false): Verdict | null | undefined {
  return unlessExhausted(() => {
    for (;;) {
      const { done, value } = search.next();
      if (done) return value ?? null;
      if (pause()) return undefined;
    }
  });
}
