import type { Writable } from 'node:stream';

const CELLS = 24;
const CLEAR_LINE = '\r\x1b[K';

/** A bar on the last line of a terminal. On any other stream it writes nothing. */
export class ProgressBar {
  private readonly shown: boolean;

  constructor(
    private readonly stream: Writable & { readonly isTTY?: boolean; readonly columns?: number },
    wanted: boolean,
  ) {
    this.shown = wanted && stream.isTTY === true;
  }

  /** `label` must be short: a line that wraps cannot be cleared. */
  draw(fraction: number, label: string): void {
    if (!this.shown) return;
    const cells = Math.max(0, Math.min(CELLS, (this.stream.columns || Infinity) - 2 * label.length - 4));
    const bar = '#'.repeat(Math.round(fraction * cells)).padEnd(cells, '-');
    this.stream.write(`${CLEAR_LINE}[${bar}] ${label}`);
  }

  /** Makes way for other output. */
  clear(): void {
    if (this.shown) this.stream.write(CLEAR_LINE);
  }
}
