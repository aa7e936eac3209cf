import type { Result } from '../../core/result.js';
import type { Job } from '../../search/searcher.js';
import type { App } from '../app.js';

/** One search at a time, with its latest progress. A search that was called off is never heard from again. */
export class Errand<Progress> {
  progress: Progress | null = null;
  private job: Job<unknown> | null = null;
  private began = 0;

  constructor(private readonly app: App) {}

  get running(): boolean {
    return this.job !== null;
  }

  get elapsedMs(): number {
    return performance.now() - this.began;
  }

  start<T>(
    begin: (report: (progress: Progress) => void) => Job<T>,
    done: (result: Result<T>) => void,
  ): Promise<void> {
    this.cancel();
    this.began = performance.now();
    let job: Job<T> | undefined;
    const report = (progress: Progress): void => {
      if (this.job === job) this.progress = progress;
    };
    job = begin(this.app.guarded(report));
    this.job = job;
    return this.app.when(job.result, (result) => {
      if (this.job !== job) return;
      this.job = null;
      done(result);
    });
  }

  /** Has the search answer now. */
  hurry(): void {
    this.job?.stop();
  }

  cancel(): void {
    this.hurry();
    this.job = null;
    this.progress = null;
  }
}
