/** Asks the caller whether a limit is reached. */
declare function expired(nodes: f64): bool;

const POLL_MASK = 127;

export namespace run {
  export let nodes: i64 = 0;
  /** Once set, scores mean nothing and every search returns at once. */
  export let halted = false;
  /** No line is extended beyond this ply. */
  export let horizon = 0;
}

/** Counts a node, and returns `run.halted`. */
export function tick(): bool {
  if ((++run.nodes & POLL_MASK) === 0 && expired(f64(run.nodes))) run.halted = true;
  return run.halted;
}
