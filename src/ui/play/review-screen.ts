import { isDecision } from '../../core/decisions.js';
import type { Level } from '../../core/level.js';
import type { Analysis } from '../../core/search.js';
import type { Session } from '../../core/session.js';
import type { Size } from '../../terminal/cells.js';
import type { App } from '../app.js';
import { capitalised } from '../kit/dialogs.js';
import { Errand } from '../kit/errand.js';
import { type Command, command } from '../kit/keys.js';
import { type Line, plain, type Span, section } from '../kit/lines.js';
import { verdict, winningChance } from './evaluation.js';
import { chanceGraph } from './graph.js';
import { messages } from './messages.js';
import { notationOf, written } from './move-list.js';
import { ReplayScreen, sessionOf } from './replay-screen.js';
import type { Starter } from './starter.js';

const MS_PER_POSITION = 200;
/** The fall in a side's winning chances that makes a move a mistake. */
const MISTAKE = 0.08;
const MOST_MISTAKES = 5;

/** A replay with the engine's view of every position: a graph, and the worst moves beside better ones. */
export class ReviewScreen extends ReplayScreen {
  /** By ply; null where the game is over or the engine had no answer. */
  private readonly analyses: (Analysis | null)[] = [];
  private readonly search: Errand<Analysis>;

  static override open(app: App, starter: Starter, record: Level): void {
    const session = sessionOf(starter, record);
    if (session.ok) app.push(new ReviewScreen(app, starter, record, session.value));
    else app.refuse(session.error);
  }

  constructor(app: App, starter: Starter, record: Level, session: Session) {
    super(app, starter, record, session);
    this.search = new Errand(app);
    session.subscribe(() => this.pointOut());
    this.analyseNext();
  }

  override status(): Span[] {
    const { app, session, analyses } = this;
    if (this.pane.hint)
      return [{ text: app.t(messages.better(...this.movesAt(session.ply))), tone: 'accent' }];
    if (!this.search.running) return super.status();
    return [{ text: app.t(messages.reviewing(analyses.length, session.length + 1)), tone: 'muted' }];
  }

  override close(): void {
    super.close();
    this.search.cancel();
  }

  protected override subtitle(): string {
    return this.app.t(capitalised(messages.review));
  }

  protected override facts({ width, height }: Size): Line[] {
    const { app, session, analyses } = this;
    const { sides, turn } = session.rules;
    const here = analyses[session.ply];
    const chances = analyses.map((_, ply) => this.chanceAt(ply));
    const graph = { width, height: height > 20 ? 8 : 4 };
    const mistakes = this.mistakes().map((ply): Line => {
      const [played, best] = this.movesAt(ply);
      const number = `${(ply >> 1) + 1}${ply % 2 === 0 ? '.' : '…'}`.padStart(4);
      const left: Span[] = [
        { text: `${number} `, tone: 'muted' },
        { text: played, tone: 'bad', inverse: ply === session.ply },
      ];
      return { left, right: [{ text: `→ ${best}`, tone: 'good' }], click: () => this.goTo(ply) };
    });
    const none = this.search.running ? [] : [plain(app.t(messages.noMistakes), 'muted')];
    return [
      plain(here && sides && turn ? verdict(app, sides, turn(session.state), here) : '', 'accent', true),
      ...chanceGraph(chances, session.length + 1, session.ply, graph, (ply) => this.goTo(ply)),
      section(app.t(messages.worstMoves)),
      ...(mistakes.length > 0 ? mistakes : none),
    ];
  }

  protected override commands(): Command[] {
    const next = (): void => {
      const mistakes = this.mistakes();
      this.goTo(mistakes.find((ply) => ply > this.session.ply) ?? mistakes[0] ?? this.session.ply);
      this.pointOut();
    };
    return [command(['n', 'tab'], messages.nextMistake, next), ...super.commands()];
  }

  private analyseNext(): void {
    const { app, session, analyses } = this;
    const { rules, setup } = session;
    while (analyses.length <= session.length && session.actorAt(analyses.length) === null)
      analyses.push(null);
    if (analyses.length > session.length) return;
    // A decision leaves the board as it was, and the board is what is judged.
    const moves = session
      .line()
      .slice(0, analyses.length)
      .filter((move) => !isDecision(move));
    const thinker = app.facilities.engine ?? app.facilities.searcher;
    this.search.start(
      () =>
        thinker.think(
          { game: rules.id, setup, moves },
          { strength: 'master', seed: 0, timeMs: MS_PER_POSITION },
        ),
      (result) => {
        if (!result.ok) return app.refuse(result.error);
        analyses.push(result.value);
        this.analyseNext();
      },
    );
  }

  /** The first side's chances after `ply` moves. */
  private chanceAt(ply: number): number {
    const { rules } = this.session;
    const state = this.session.stateAt(ply);
    const analysis = this.analyses[ply];
    if (analysis)
      return winningChance(rules.turn?.(state) === rules.sides?.[0] ? analysis.score : -analysis.score);
    const outcome = rules.outcome(state);
    if (!outcome) return ply > 0 ? this.chanceAt(ply - 1) : 0.5;
    return outcome.winner ? Number(outcome.winner === rules.sides?.[0]) : 0.5;
  }

  /** How much of its chances the side to move after `ply` moves threw away. */
  private lossAt(ply: number): number {
    const { session, analyses } = this;
    const { rules } = session;
    if (ply + 1 >= analyses.length || !analyses[ply]) return 0;
    const played = session.moveAt(ply + 1);
    if (played === analyses[ply].best || isDecision(played)) return 0;
    const fall = this.chanceAt(ply) - this.chanceAt(ply + 1);
    return rules.turn?.(session.stateAt(ply)) === rules.sides?.[0] ? fall : -fall;
  }

  /** The positions before the worst moves, in the order of the game. */
  private mistakes(): number[] {
    const losses = this.analyses.map((_, ply) => ({ ply, loss: this.lossAt(ply) }));
    const worst = losses.filter(({ loss }) => loss >= MISTAKE).sort((a, b) => b.loss - a.loss);
    return worst
      .slice(0, MOST_MISTAKES)
      .map(({ ply }) => ply)
      .sort((a, b) => a - b);
  }

  private movesAt(ply: number): [played: string, best: string] {
    const { app, module, session } = this;
    const [best = ''] = written(app, module, session.stateAt(ply), [this.analyses[ply]?.best ?? '']);
    return [session.moveAt(ply + 1, notationOf(app, module)), best];
  }

  private pointOut(): void {
    const { ply } = this.session;
    this.pane.hint = this.lossAt(ply) >= MISTAKE ? (this.analyses[ply]?.best ?? null) : null;
  }
}
