import { Plan } from '../core/plan.js';
import { ok, type Result, unavailable } from '../core/result.js';
import { type Strength, USUAL_TIME_MS } from '../core/search.js';
import { gameOver, type Session } from '../core/session.js';
import { lineOf, outcomeOf } from '../search/jobs.js';
import type { Searcher, Thinker } from '../search/searcher.js';
import { messages } from './messages.js';

export interface ComputerOptions {
  searcher(): Promise<Searcher>;
  /** An outside engine, which then does all the thinking. */
  readonly engine?: Thinker;
  /** `--time`. */
  readonly timeMs?: number;
  readonly signal: AbortSignal;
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

  /** Tells it that `moves` were played from `before`. */
  played(before: unknown, moves: readonly string[], session: Session): void {
    this.plan?.played(before, moves, session);
  }

  private async think(session: Session, seed: number, style?: Strength): Promise<Result<string>> {
    const { engine, searcher, signal, timeMs = USUAL_TIME_MS.move } = this.options;
    const request = { strength: style ?? 'master', seed, vary: style !== undefined, timeMs };
    const thinker = engine ?? (await searcher());
    const analysis = await outcomeOf(thinker.think(lineOf(session), request), signal);
    return analysis.ok ? ok(analysis.value.best) : unavailable(analysis.error.text);
  }

  private async solve(session: Session): Promise<Result<string>> {
    const planned = this.plan?.next(session);
    if (planned !== undefined) return ok(planned);
    const { searcher, signal, timeMs = USUAL_TIME_MS.level } = this.options;
    const solution = await outcomeOf((await searcher()).solve(lineOf(session), { timeMs }), signal);
    if (!solution.ok) return unavailable(solution.error.text);
    if (solution.value.status !== 'solved') return unavailable(messages.unsolved[solution.value.status]);
    this.plan = new Plan(solution.value.moves, session.state);
    return ok(solution.value.moves[0]);
  }
}
