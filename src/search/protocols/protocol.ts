import type { Strength } from '../../core/search.js';
import type { Job, Line, Thinker } from '../searcher.js';
import { quietTimer } from '../timer.js';

const WARM_UP = { strength: 'master', seed: 0, nodes: 150_000, timeMs: 400, memoryMb: 32 } as const;
/** A move in hand gets this long when told to quit, so that commands piped in all at once are still answered well. */
const LAST_THOUGHT_MS = 500;

/** What our engine speaks with, and its settings until the other side changes them. */
export interface Speaker {
  readonly thinker: Thinker;
  readonly version: string;
  readonly strength: Strength;
  readonly seed: number;
  /** For a move whose time the other side leaves open. */
  readonly timeMs: number;
  say(line: string): void;
}

/** The engine's side of a protocol. */
export interface Protocol {
  /** Acts on one line, without waiting for a search that it starts. False means that the line asked to quit. */
  hear(line: string): Promise<boolean>;
  /** No more lines will come: answers what is in hand, ending a search that would never end. */
  finish(): Promise<void>;
  /** Ends the search in hand. */
  stop(): void;
}

/** A short search that starts the worker and has the engine compiled, before any clock runs. */
export function warmUp(thinker: Thinker, line: Line): Job<unknown> {
  return thinker.think(line, WARM_UP);
}

export async function quit(protocol: Protocol): Promise<false> {
  const timer = quietTimer(() => protocol.stop(), LAST_THOUGHT_MS);
  await protocol.finish();
  clearTimeout(timer);
  return false;
}
