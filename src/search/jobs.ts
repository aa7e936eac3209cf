import type { Result } from '../core/result.js';
import type { Session } from '../core/session.js';
import type { Job, Line } from './searcher.js';

export function lineOf(session: Session): Line {
  return { game: session.rules.id, setup: session.setup, moves: session.history() };
}

/** Waits for a job, and stops it if the signal is aborted meanwhile. */
export async function outcomeOf<T>(job: Job<T>, signal: AbortSignal): Promise<Result<T>> {
  const stop = (): void => job.stop();
  if (signal.aborted) stop();
  signal.addEventListener('abort', stop);
  const result = await job.result;
  signal.removeEventListener('abort', stop);
  return result;
}
