import { Random } from '../../../core/random.js';
import { Campaign } from './campaign.js';
import { Deadlocks } from './deadlocks.js';
import { deliver } from './direct.js';
import type { Meter } from './meter.js';
import { fewest } from './optimal.js';
import type { Puzzle } from './puzzle.js';
import { type Entrant, race, type Search } from './search.js';
import type { Removal } from './unpacking.js';

/** Cells times boxes, beyond which a level is too large for A* to be of use. */
const LARGE = 20_000;
/** A* goes first for this long, so that small levels get the fewest pushes. */
const OPTIMAL_LEAD = 500_000;
const FIRST_ROUND = 1_500_000;
const RESTART_GROWTH = 1.1;
/** What the restarts try in turn. With no work backwards there is no order: any box on any goal is progress. */
const ATTEMPTS: readonly { readonly removal: Removal; readonly backwards: number }[] = [
  { removal: 'any', backwards: 1 },
  { removal: 'never', backwards: 0 },
  { removal: 'sink', backwards: 1 },
  { removal: 'any', backwards: 1 },
  { removal: 'matched', backwards: 1 },
];

/** No one search wins every kind of level, so several race. They share the deadlocks that they learn. */
export function* anySolution(puzzle: Puzzle, parent: Meter): Search {
  const meter = parent.branch();
  const deadlocks = new Deadlocks(puzzle, meter);
  const open = (removal: Removal, random: Random | null): Campaign =>
    new Campaign(puzzle, removal, random, deadlocks, meter);
  const entrants: Entrant[] = [
    puzzle.floor.size * puzzle.boxes.length > LARGE
      ? { search: deliver(puzzle, meter), lead: Number.POSITIVE_INFINITY, share: 1 }
      : { search: fewest(puzzle, 'pushes', meter), lead: OPTIMAL_LEAD, share: 1 },
    { search: persist(() => open('matched', null), 3), lead: 0, share: 4 },
    { search: persist(() => open('sink', null), 1), lead: 0, share: 3 },
    { search: persist(() => open('never', null), 0.5), lead: 0, share: 2 },
    { search: restart(open), lead: 0, share: 5 },
  ];
  try {
    return yield* race(entrants, meter);
  } finally {
    for (const { search } of entrants) search.return(null);
    meter.release();
  }
}

/** One campaign, in rounds that double. `forwards` is the work forwards for each unit backwards. */
function* persist(open: () => Campaign, forwards: number): Search {
  const campaign = open();
  try {
    for (let work = FIRST_ROUND; ; work *= 2) {
      const verdict = yield* campaign.round(work, work * forwards);
      if (verdict) return verdict;
    }
  } finally {
    campaign.close();
  }
}

/** A search that is slow with one packing order is often quick with another, so this tries many, briefly. */
function* restart(open: (removal: Removal, random: Random) => Campaign): Search {
  const random = new Random(0);
  for (let attempt = 0, work = FIRST_ROUND; ; attempt++, work *= RESTART_GROWTH) {
    const { removal, backwards } = ATTEMPTS[attempt % ATTEMPTS.length];
    const campaign = open(removal, random);
    try {
      const verdict = yield* campaign.round(work * backwards, work * 3);
      if (verdict) return verdict;
    } finally {
      campaign.close();
    }
  }
}
