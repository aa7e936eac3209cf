/** So few that even code not yet compiled looks at the clock every few milliseconds. */
enum Poll {
  Mask = 63,
}

/** Counts nodes, and calls a halt when a limit is reached. */
export interface Meter {
  readonly run: {
    nodes: number;
    /** Once set, scores mean nothing and every search returns at once. */
    halted: boolean;
    /** No line is extended beyond this ply. */
    horizon: number;
  };
  start(expired: (nodes: number) => boolean): void;
  /** Counts a node, and returns `halted`. */
  tick(): boolean;
}

export function createMeter(): Meter {
  const run = { nodes: 0, halted: false, horizon: 0 };
  let isOver = (_nodes: number): boolean => true;
  return {
    run,
    start(expired) {
      isOver = expired;
      run.nodes = 0;
      run.halted = false;
    },
    tick() {
      if ((++run.nodes & Poll.Mask) === 0 && isOver(run.nodes)) run.halted = true;
      return run.halted;
    },
  };
}
