import { setTimeout } from 'node:timers/promises';
import { explain, type Problem } from '../core/result.js';
import type { Text } from '../core/text.js';
import type { Size } from '../terminal/cells.js';
import type { Span, Tone } from './kit/lines.js';
import { CHROME_ROWS } from './kit/page.js';
import type { Screen } from './kit/screen.js';
import type { Facilities, Preferences } from './launch.js';
import type { Look } from './look.js';
import { Settings } from './settings.js';

const LONGEST_PASTE_WAIT_MS = 2000;

/** What the screens ask of the loop that runs them. */
export interface Driver {
  /** Draws a frame soon. */
  changed(): void;
  /** Keeps further keys waiting until the promise settles. */
  hold(until: Promise<unknown>): void;
  /** Whether keys have arrived that are not yet handled, as in a paste. */
  readonly keysWaiting: boolean;
  /** Ends the run; with an error if a bug is the cause. */
  finish(error?: unknown): void;
}

/** One player's screens, from the launcher up to the one in view, and all that they share. */
export class App {
  readonly settings: Settings;
  look: Look;
  /** Shown until the next key. */
  notice: Span | null = null;
  private readonly stack: Screen[] = [];
  private focused: Screen | undefined;

  constructor(
    readonly facilities: Facilities,
    readonly preferences: Preferences,
    readonly driver: Driver,
  ) {
    this.settings = new Settings(facilities.store, preferences, facilities.terminal.colourDepth);
    this.look = this.settings.look;
  }

  get size(): Size {
    return this.facilities.terminal.size();
  }

  /** The room between the title and the status line. */
  get room(): Size {
    const { width, height } = this.size;
    return { width, height: height - CHROME_ROWS };
  }

  get top(): Screen | undefined {
    return this.stack.at(-1);
  }

  /** The top screen that is not a dialog. */
  get topPage(): Screen | undefined {
    return this.stack.findLast((screen) => screen.page);
  }

  /** The text in the player's language. */
  t(text: Text): string {
    return text[this.look.language];
  }

  set(name: string, value: string): void {
    this.settings.set(name, value);
    this.look = this.settings.look;
  }

  changed(): void {
    this.driver.changed();
  }

  notify(text: Text, tone: Tone = 'accent'): void {
    this.notice = { text: sentence(this.t(text)), tone };
    this.changed();
  }

  refuse(problem: Problem): void {
    this.notify(explain(problem), 'bad');
  }

  /** Goes on when quick work, such as reading levels, is done. Keys wait meanwhile, so none is misdirected. */
  after<T>(work: Promise<T>, next: (value: T) => void): void {
    this.driver.hold(this.when(work, next));
  }

  /** Pasted keys were meant for after the work, so they wait for it, though not for long. */
  finishBeforePastedKeys(work: Promise<void>): void {
    if (!this.driver.keysWaiting) return;
    this.driver.hold(Promise.race([work, setTimeout(LONGEST_PASTE_WAIT_MS, undefined, { ref: false })]));
  }

  /** Goes on when work in the background is done. */
  when<T>(work: Promise<T>, next: (value: T) => void): Promise<void> {
    return work.then(this.guarded(next)).catch((error) => this.driver.finish(error));
  }

  /** Wraps a callback from outside, such as a timer's: it is followed by a frame, and a bug ends only this run. */
  guarded<A extends unknown[]>(callback: (...args: A) => void): (...args: A) => void {
    return (...args) => {
      if (this.stack.length === 0) return;
      try {
        callback(...args);
        this.changed();
      } catch (error) {
        this.driver.finish(error);
      }
    };
  }

  push(screen: Screen): void {
    this.stack.push(screen);
    this.refocus();
  }

  /** Closes a screen and those above it, and opens `next` in its place. */
  close(screen: Screen, next?: Screen): void {
    const at = this.stack.indexOf(screen);
    if (at >= 0) this.closeFrom(at, next);
  }

  /** Back to the launcher, and from there to `next`. */
  home(next?: Screen): void {
    this.closeFrom(1, next);
  }

  closeAll(): void {
    this.closeFrom(0);
  }

  quit(): void {
    this.driver.finish();
  }

  private closeFrom(depth: number, next?: Screen): void {
    for (const closed of this.stack.splice(depth).reverse()) {
      if (closed === this.focused) this.focused = undefined;
      closed.close?.();
    }
    if (next) this.stack.push(next);
    this.refocus();
  }

  private refocus(): void {
    const { focused, top } = this;
    this.focused = top;
    if (focused !== top) {
      focused?.focus?.(false);
      top?.focus?.(true);
    }
    this.changed();
  }
}

/** Messages from the rules start in lower case, to follow a place on a line of their own. */
export function sentence(text: string): string {
  return /^[a-z]+[ :,]/.test(text) ? text[0].toUpperCase() + text.slice(1) : text;
}
