import type { App } from '../app.js';

/** One pending callback at most, followed by a frame. */
export class Timer {
  private pending: NodeJS.Timeout | null = null;

  constructor(private readonly app: App) {}

  get running(): boolean {
    return this.pending !== null;
  }

  start(delayMs: number, callback: () => void = () => {}): void {
    this.stop();
    const fire = this.app.guarded(() => {
      this.pending = null;
      callback();
    });
    this.pending = setTimeout(fire, delayMs);
  }

  stop(): void {
    if (this.pending) clearTimeout(this.pending);
    this.pending = null;
  }
}
