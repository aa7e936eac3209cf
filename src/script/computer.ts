import { ok, type Result, unavailable } from '../core/result.js';
import type { Strength } from '../core/search.js';
import { gameOver, type Session } from '../core/session.js';
import { lineOf, outcomeOf } from '../search/jobs.js';
import type { Searcher, Thinker } from '../search/searcher.js';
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
    const { engine, searcher, signal, timeMs = DEFAULT_MS.move } = this.options;
    const request = { strength: style ?? 'master', seed, vary: style !== undefined, timeMs };
    const thinker = engine ?? (await searcher());
    const analysis = await outcomeOf(thinker.think(lineOf(session), request), signal);
    return analysis.ok ? ok(analysis.value.best) : unavailable(analysis.error.text);
  }

  private async solve(session: Session): Promise<Result<string>> {
    if (this.plan && this.plan.state === session.state) return ok(this.plan.moves[this.plan.next]);
    const { searcher, signal, timeMs = DEFAULT_MS.level } = this.options;
    const solution = await outcomeOf((await searcher()).solve(lineOf(session), { timeMs }), signal);
    if (!solution.ok) return unavailable(solution.error.text);
    if (solution.value.status !== 'solved') return unavailable(messages.unsolved[solution.value.status]);
    this.plan = { moves: solution.value.moves, next: 0, state: session.state };
    return ok(this.plan.moves[0]);
  }
}
