import type { Size } from '../../terminal/cells.js';
import type { Key } from '../../terminal/input.js';
import type { Span } from './lines.js';
import type { Dialog, Page } from './page.js';

/** One step of the player's way through the program. The top one gets the keys. Its state lives outside React. */
export interface Screen {
  /** Absent in a dialog, which lets the page below it show. */
  page?(): Page;
  dialog?(): Dialog | null;
  /** The line above the footer, unless a passing notice takes its place. */
  status?(): readonly Span[];
  /** The smallest terminal that the page needs, if that is more than usual. */
  minimum?(): Size;
  key(key: Key): void;
  /** It has become the top screen, or stopped being it. */
  focus?(focused: boolean): void;
  /** It is gone for good: stop its timers and searches. */
  close?(): void;
}
