import { ok, type Result, unavailable } from '../core/result.js';
import type { Strength } from '../core/search.js';
import { gameOver, type Session } from '../core/session.js';
import type { Job, Line, Searcher, Thinker } from '../search/searcher.js';
import { messages } from './messages.js';

const DEFAULT_MS = { level: 10_000, move: 1000 };

export interface ComputerOptions {
  searcher(): Promise<Searcher>;
  /** An outside engine, which then does all the thinking. */
  readonly engine?: Thinker;
  /** `--time`. */
  readonly timeMs?: number;
  readonly signal: AbortSignal;
}

/** A solution being followed: searching afresh at each step would be slow, and could walk in circles. */
interface Plan {
  readonly moves: readonly string[];
  next: number;
  /** The state that `moves[next]` applies to. */
  state: unknown;
}

/** Names moves, for `hint`, `go` and the opponent. */
export class Computer {
  private plan: Plan | null = null;

  constructor(private readonly options: ComputerOptions) {}

  /** The best move that it can find, or with `style` the move of an opponent of that strength. */
  async choose(session: Session, seed: number, style?: Strength): Promise<Result<string>> {
    if (session.outcome) return gameOver();
    return session.rules.sides ? this.think(session, seed, style) : this.solve(session);
  }

  /** Tells it that `move` was played from `before`. */
  played(before: unknown, move: string, session: Session): void {
    const { plan } = this;
    if (!plan || plan.state !== before || plan.moves[plan.next].toLowerCase() !== move.toLowerCase()) return;
    plan.state = session.state;
    if (++plan.next === plan.moves.length) this.plan = null;
  }

  private async think(session: Session, seed: number, style?: Strength): Promise<Result<string>> {
    const { engine, searcher, timeMs = DEFAULT_MS.move } = this.options;
    const request = { strength: style ?? 'master', seed, vary: style !== undefined, timeMs };
    const analysis = await this.finish((engine ?? (await searcher())).think(lineOf(session), request));
    return analysis.ok ? ok(analysis.value.best) : unavailable(analysis.error.text);
  }

  private async solve(session: Session): Promise<Result<string>> {
    if (this.plan && this.plan.state === session.state) return ok(this.plan.moves[this.plan.next]);
    const { searcher, timeMs = DEFAULT_MS.level } = this.options;
    const solution = await this.finish((await searcher()).solve(lineOf(session), { timeMs }));
    if (!solution.ok) return unavailable(solution.error.text);
    if (solution.value.status !== 'solved') return unavailable(messages.unsolved[solution.value.status]);
    this.plan = { moves: solution.value.moves, next: 0, state: session.state };
    return ok(this.plan.moves[0]);
  }

  private async finish<T>(job: Job<T>): Promise<Result<T>> {
    const { signal } = this.options;
    const stop = (): void => job.stop();
    if (signal.aborted) stop();
    signal.addEventListener('abort', stop);
    const result = await job.result;
    signal.removeEventListener('abort', stop);
    return result;
  }
}

function lineOf(session: Session): Line {
  return { game: session.rules.id, setup: session.setup, moves: session.history() };
}
