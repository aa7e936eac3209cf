import type { Text } from '../../core/text.js';
import type { Store } from '../../store/store.js';
import type { Invocation } from '../command.js';

export const QUIT_WORDS: readonly string[] = ['quit', 'exit', 'q'];

/** A conversation with the player, a line at a time. */
export interface Dialogue {
  readonly invocation: Invocation;
  readonly store: Store;
  say(text: Text | string): Promise<void>;
  /** Null when the player has gone. */
  ask(): Promise<string | null>;
}
