/** A push is `box * 4 + direction`. */
export type Pushes = number[];

/** How a search ends by itself. `exhausted` is a proof that there is no solution only if it is `complete`. */
export type Ending = Pushes | 'exhausted';

/** A search that runs a little at a time, so that several can share one thread. */
export interface Search {
  readonly complete: boolean;
  /** Null while there is more to do. */
  step(): Ending | null;
}
