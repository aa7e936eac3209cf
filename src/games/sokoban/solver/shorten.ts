import { BOX, cellsWith, FREE } from './floor.js';
import { type Meter, unlessExhausted } from './meter.js';
import type { Puzzle } from './puzzle.js';
import { Reach } from './reach.js';
import { Router } from './router.js';
import type { Pushes } from './search.js';

/** How many hauls away one haul may be moved. */
const WINDOW = 24;

/**
 * Takes the wandering out of a solution, until nothing helps or the meter runs out. The price to lower is the
 * steps walked plus `pushPrice` for each push.
 */
export function shorten(puzzle: Puzzle, pushes: Pushes, pushPrice: number, meter: Meter): Pushes {
  const tidier = unlessExhausted(() => new Tidier(puzzle, pushes, pushPrice, meter));
  unlessExhausted(() => {
    while (tidier?.pass());
  });
  return tidier?.hauls.flat() ?? pushes;
}

/** Local search on hauls: runs of pushes on one box. */
class Tidier {
  hauls: Pushes[];
  /** The position before the haul being looked at. */
  private readonly cells: Uint8Array;
  private keeper = 0;
  private readonly trial: Uint8Array;
  private trialKeeper = 0;
  private readonly reach: Reach;
  private readonly router: Router;

  constructor(
    private readonly puzzle: Puzzle,
    pushes: Pushes,
    private readonly pushPrice: number,
    private readonly meter: Meter,
  ) {
    this.hauls = [pushes];
    this.cells = new Uint8Array(puzzle.floor.size);
    this.trial = new Uint8Array(puzzle.floor.size);
    this.reach = new Reach(puzzle.floor);
    this.router = new Router(puzzle.floor, meter);
  }

  pass(): boolean {
    const { floor, boxes, keeper } = this.puzzle;
    const hauls: Pushes[] = [];
    let last = 0;
    for (const push of this.hauls.flat()) {
      if (push >> 2 !== last) hauls.push([]);
      hauls[hauls.length - 1].push(push);
      last = floor.next[push];
    }
    this.hauls = hauls;
    this.cells.set(cellsWith(floor, boxes));
    this.keeper = keeper;
    let improved = false;
    for (let at = 0; at < hauls.length; at++) {
      while (at < hauls.length && (this.reroute(at) || this.merge(at) || this.reorder(at))) improved = true;
      this.price(hauls.slice(at, at + 1));
      this.cells.set(this.trial);
      this.keeper = this.trialKeeper;
    }
    return improved;
  }

  private reroute(at: number): boolean {
    const haul = this.hauls[at];
    const direct = this.routeAfter([], haul, haul, this.hauls[at + 1]);
    return direct !== null && this.replace(at, at, direct);
  }

  /** Joins a haul to the next one of the same box, either now or then. */
  private merge(at: number): boolean {
    const { hauls } = this;
    const first = hauls[at];
    const stop = this.endOf(first);
    let later = at + 1;
    while (later < hauls.length && hauls[later][0] >> 2 !== stop) later++;
    if (later === hauls.length) return false;
    const between = hauls.slice(at + 1, later);
    const now = this.routeAfter([], first, hauls[later], between[0] ?? hauls[later + 1]);
    if (now && this.replace(at, later, [...now, ...between])) return true;
    const then = this.routeAfter(between, first, hauls[later], hauls[later + 1]);
    return then !== null && this.replace(at, later, [...between, ...then]);
  }

  /** Brings a later haul forward to here, or puts this one off. */
  private reorder(at: number): boolean {
    const { hauls } = this;
    for (let other = at + 1; other < Math.min(hauls.length, at + WINDOW); other++) {
      if (this.replace(at, other, [hauls[other], ...hauls.slice(at, other)])) return true;
      if (this.replace(at, other, [...hauls.slice(at + 1, other + 1), hauls[at]])) return true;
    }
    return false;
  }

  /** One haul, or none, that after `earlier` takes a box from the start of `first` to the end of `last`. */
  private routeAfter(earlier: Pushes[], first: Pushes, last: Pushes, following?: Pushes): Pushes[] | null {
    const from = first[0] >> 2;
    const to = this.endOf(last);
    if (from === to) return [];
    if (this.price(earlier) === Number.POSITIVE_INFINITY || this.trial[from] !== BOX) return null;
    const onward = following ? this.puzzle.floor.next[following[0] ^ 2] : 0;
    const haul = this.router.route(this.trial, this.trialKeeper, from, to, onward);
    return haul && [haul];
  }

  /** Puts other hauls in place of those from `first` to `last`, if they can be played and are cheaper. */
  private replace(first: number, last: number, others: Pushes[]): boolean {
    const { hauls } = this;
    const following = hauls.slice(last + 1, last + 2);
    const price = this.price([...others, ...following]);
    if (price === Number.POSITIVE_INFINITY || price >= this.price(hauls.slice(first, last + 2))) return false;
    hauls.splice(first, last - first + 1, ...others);
    return true;
  }

  /** Plays hauls on `trial`. Infinite if one cannot be played. */
  private price(hauls: readonly Pushes[]): number {
    const { trial, reach } = this;
    const { next } = this.puzzle.floor;
    trial.set(this.cells);
    this.trialKeeper = this.keeper;
    let price = 0;
    for (const haul of hauls) {
      for (const push of haul) {
        const stand = next[push ^ 2];
        if (trial[push >> 2] !== BOX || (trial[next[push]] | trial[stand]) !== FREE)
          return Number.POSITIVE_INFINITY;
        const steps = reach.flood(trial, this.trialKeeper, stand).steps[stand];
        this.meter.spend(reach.area + 1);
        if (steps === 0) return Number.POSITIVE_INFINITY;
        price += steps - 1 + this.pushPrice;
        trial[push >> 2] = FREE;
        trial[next[push]] = BOX;
        this.trialKeeper = push >> 2;
      }
    }
    return price;
  }

  private endOf(haul: Pushes): number {
    return this.puzzle.floor.next[haul[haul.length - 1]];
  }
}
