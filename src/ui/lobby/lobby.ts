import type { Game, Seat, Setup } from '../../core/game.js';
import type { Result } from '../../core/result.js';
import type { Mirror } from '../../net/mirror.js';
import type { Summary, Terms } from '../../net/protocol.js';

/** A table as the lobby lists it for one player. */
export interface Listing extends Summary {
  /** What players call it. A number is used again once its table has gone. */
  readonly number: number;
  /** The seat that this player holds. */
  readonly seat: Seat | null;
  /** Changes whenever the moves do. */
  readonly state: number;
  readonly moves: readonly string[];
}

/** A place among a level's best results. */
export interface Ranking {
  readonly name: string;
  readonly moves: number;
  readonly counters: Readonly<Record<string, number>>;
  readonly own: boolean;
}

/** What the players on a server share, as one of them sees it. */
export interface Lobby {
  /** What the others call this player. */
  readonly name: string;
  tables(): Listing[];
  /** Hears of every change to the tables. Returns the function that unsubscribes. */
  subscribe(listener: () => void): () => void;
  open(terms: Terms, seat: Seat): Result<Mirror>;
  /** Takes the player's own seat, or else the free one. */
  sit(id: string): Result<Mirror>;
  watch(id: string): Result<Mirror>;
  /** Best first. `setup` is a bundled level's. */
  ranking(rules: Game, setup: Setup): Ranking[];
}
