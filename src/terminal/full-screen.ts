import type { Cells } from './cells.js';
import { ScreenDiff } from './diff.js';
import { type Input, InputDecoder } from './input.js';
import type { Terminal } from './terminal.js';

/** The alternate screen, no cursor, no wrapping at the margin, and mouse clicks in SGR form. */
const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?1000h\x1b[?1006h';
const LEAVE = '\x1b[0m\x1b[?1006l\x1b[?1000l\x1b[?7h\x1b[?25h\x1b[?1049l';

/** A longer update is marked as one, so that terminals which can will show it without tearing. */
const SYNCHRONISE_FROM = 1024;

export interface FullScreenListener {
  input(input: Input): void;
  /** The terminal was resized or continued, or has room again: show a frame. */
  stale(): void;
}

/** Takes over a terminal, shows screens on it, and gives it back as it was. */
export class FullScreen {
  private readonly diff: ScreenDiff;
  private readonly decoder: InputDecoder;
  private readonly stopWatchingSize: () => void;
  private readonly onData = (chunk: Buffer | string): void => this.decoder.write(chunk);
  private readonly onDrain = (): void => this.listener.stale();

  constructor(
    private readonly terminal: Terminal,
    private readonly listener: FullScreenListener,
  ) {
    this.diff = new ScreenDiff(terminal.colourDepth);
    this.decoder = new InputDecoder((input) => listener.input(input));
    this.enter();
    terminal.input.on('data', this.onData).resume();
    terminal.output.on('drain', this.onDrain);
    this.stopWatchingSize = terminal.onResize(() => {
      this.diff.forget();
      listener.stale();
    });
  }

  /** True while the terminal has not taken the last frame. */
  get busy(): boolean {
    return this.terminal.output.writableNeedDrain;
  }

  show(cells: Cells): void {
    const update = this.diff.update(cells);
    if (update.length >= SYNCHRONISE_FROM) this.write(`\x1b[?2026h${update}\x1b[?2026l`);
    else if (update) this.write(update);
  }

  redraw(): void {
    this.diff.forget();
    this.listener.stale();
  }

  suspend(): void {
    if (!this.terminal.suspend) return;
    this.leave();
    this.terminal.suspend();
    this.enter();
    this.redraw();
  }

  close(): void {
    this.stopWatchingSize();
    this.terminal.input.off('data', this.onData).pause();
    this.terminal.output.off('drain', this.onDrain);
    this.leave();
  }

  private enter(): void {
    this.terminal.setRaw?.(true);
    this.write(ENTER);
  }

  private leave(): void {
    this.write(LEAVE);
    this.terminal.setRaw?.(false);
  }

  private write(text: string): void {
    if (this.terminal.output.writable) this.terminal.output.write(text);
  }
}
