import type { ControlKey, Controls, Reaction } from '../core/controls.js';
import { DIRECTIONS } from '../core/grid.js';
import type { Session } from '../core/session.js';

const KEYS = new Map<string, ControlKey>([
  ...[...DIRECTIONS, 'fire' as const, 'back' as const].map((key) => [key, key] as const),
  ['enter', 'fire'],
]);

/** The cursor and selection that a script's key words drive. */
export class Keypad {
  private control: unknown;

  constructor(
    private readonly controls: Controls,
    private readonly session: Session,
  ) {
    this.control = controls.start(session.state);
    session.subscribe(() => {
      this.control = controls.settle(session.state, this.control);
    });
  }

  /** Null unless the lower-case word is a key. The caller plays the reaction's moves. */
  press(word: string): Reaction<unknown> | null {
    const key = KEYS.get(word);
    if (!key) return null;
    const reaction = this.controls.press(this.session.state, this.control, key);
    this.control = reaction.control;
    return reaction;
  }
}
