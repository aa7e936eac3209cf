import type { Game, Setup } from '../../src/core/game.js';
import { must } from '../../src/core/result.js';
import { Session } from '../../src/core/session.js';
import { Contestant } from './contestant.js';
import { type Ending, type Mover, playOut } from './referee.js';
import { eloOf, Score } from './score.js';

export interface MatchOptions {
  readonly rules: Game;
  readonly setup: Setup;
  /** Command lines, or `qiguan:STRENGTH`. The score is the first one's. */
  readonly engines: readonly [string, string];
  /** Taken in turn, each with both colours. */
  readonly openings: readonly (readonly string[])[];
  readonly games: number;
  readonly timeMs: number;
  readonly concurrency: number;
  readonly adjudicate: boolean;
  /** Ends the match; the games in hand are not counted. */
  readonly signal?: AbortSignal;
}

export interface Played {
  /** From 1. */
  readonly number: number;
  /** The first engine's colour and points. */
  readonly side: string;
  readonly points: number;
  readonly ending: Ending;
  readonly moves: readonly string[];
}

const VERBS = new Map([
  [1, 'won'],
  [0.5, 'drawn'],
  [0, 'lost'],
]);

export class Match {
  readonly score = new Score();
  readonly played: Played[] = [];
  private readonly contestants: readonly Contestant[];
  private begun = 0;

  constructor(private readonly options: MatchOptions) {
    this.contestants = options.engines.map((name) => new Contestant(name, options.rules.id));
  }

  /** Throws if an engine cannot be started at all, which is no result. */
  async run(onGame: (game: Played) => void): Promise<void> {
    const { concurrency, games } = this.options;
    await Promise.all(Array.from({ length: Math.min(concurrency, games) }, () => this.runBoard(onGame)));
  }

  /** A game's line in the log, with the score so far. */
  describe({ number, side, points, ending, moves }: Played): string {
    const how = `${VERBS.get(points)} as ${side}, ${ending.reason}, ${moves.length} plies`;
    return `${String(number).padStart(4)}  ${how.padEnd(46)}${this.score}${ending.detail ? `  (${ending.detail})` : ''}`;
  }

  summary(): string[] {
    const { score, played, options } = this;
    if (played.length === 0) return ['No game was finished.'];
    const elo = `Elo ${eloOf(score.share)} (${eloOf(score.share - score.margin)} to ${eloOf(score.share + score.margin)})`;
    return [
      `${options.engines.join(' against ')}: ${played.length} games at ${options.timeMs} ms a move`,
      `Score ${score} (95%), ${elo}`,
      ...[...VERBS].flatMap(([points, verb]) => this.endings(points, verb)),
      ...this.withoutChases(),
      ...this.contestants.map((contestant) => this.conduct(contestant)),
    ];
  }

  private async runBoard(onGame: (game: Played) => void): Promise<void> {
    const { rules, setup, openings, games, timeMs, adjudicate, signal } = this.options;
    const engines = this.contestants.map((contestant) => contestant.start());
    const movers = this.contestants.map(
      (contestant, index): Mover =>
        (line) =>
          contestant.move(engines[index], line, timeMs),
    );
    const close = (): Promise<unknown> => Promise.all(engines.map((engine) => engine.close()));
    signal?.addEventListener('abort', close);
    try {
      for (const [index, engine] of engines.entries()) {
        const ready = await engine.prepare({ game: rules.id, setup, moves: [] });
        if (!ready.ok && !signal?.aborted)
          throw new Error(`${this.contestants[index].name}: ${ready.error.text.en}`);
      }
      while (this.begun < games) {
        const index = this.begun++;
        const [pair, seat] = [index >> 1, index & 1];
        const session = must(Session.open(rules, setup, openings[pair % openings.length]));
        const ending = await playOut(session, seat === 0 ? movers : movers.toReversed(), adjudicate);
        if (signal?.aborted) return;
        const points = ending.winner === null ? 0.5 : Number(ending.winner === seat);
        const game = {
          number: index + 1,
          side: session.sides[seat],
          points,
          ending,
          moves: session.history(),
        };
        this.score.add(pair, points);
        this.played.push(game);
        onGame(game);
      }
    } finally {
      await close();
    }
  }

  private endings(points: number, verb: string): string[] {
    const reasons = this.played.filter((game) => game.points === points).map(({ ending }) => ending.reason);
    const counts = [...new Set(reasons)].map(
      (reason) => `${reason} ${reasons.filter((one) => one === reason).length}`,
    );
    return counts.length > 0 ? [`  ${verb}: ${counts.join(', ')}`] : [];
  }

  /** Not every engine knows the rule against chasing. */
  private withoutChases(): string[] {
    const others = this.played.filter(({ ending }) => ending.reason !== 'perpetual-chase');
    if (others.length === this.played.length || others.length === 0) return [];
    const score = new Score();
    for (const { number, points } of others) score.add((number - 1) >> 1, points);
    return [`  without the games ended by perpetual chase: ${score}`];
  }

  private conduct({ name, moves, totalMs, totalDepth, longestMs, peakMb }: Contestant): string {
    const mean = (total: number): string => (total / Math.max(1, moves)).toFixed(1);
    const overrun = Math.max(0, Math.round(longestMs - this.options.timeMs));
    const memory = peakMb > 0 ? `, peak memory ${Math.round(peakMb)} MB` : '';
    return `${name}: mean ${mean(totalMs)} ms and depth ${mean(totalDepth)}, worst overrun ${overrun} ms${memory}`;
  }
}
