import { nodes } from './board.js';

/** Whether the time is up or the caller wants an answer. */
declare function isOver(): bool;

const NODES_PER_POLL = 256;

/** Once set, every search returns at once and its result means nothing. */
export let stopped = false;
let nextPoll: i64 = 0;
let lastNode: f64 = 0;

/** Starts a stretch of search, which may go on until the board has counted `last` nodes. */
export function allow(last: f64): void {
  lastNode = last;
  stopped = false;
  nextPoll = 0;
}

export function spent(): bool {
  if (nodes >= nextPoll && !stopped) {
    nextPoll = i64(min(f64(nodes + NODES_PER_POLL), lastNode));
    stopped = f64(nodes) >= lastNode || isOver();
  }
  return stopped;
}

export function nodeCount(): f64 {
  return f64(nodes);
}
