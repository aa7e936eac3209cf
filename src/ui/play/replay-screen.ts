import { clamp } from '../../core/grid.js';
import type { Level } from '../../core/level.js';
import type { Result } from '../../core/result.js';
import { Session } from '../../core/session.js';
import type { Size } from '../../terminal/cells.js';
import type { Key } from '../../terminal/input.js';
import type { App } from '../app.js';
import { capitalised } from '../kit/dialogs.js';
import { arrowOf, type Command, command } from '../kit/keys.js';
import { BLANK, fact, type Line, paragraph, plain, type Span } from '../kit/lines.js';
import type { KeyHint } from '../kit/page.js';
import { TextScreen } from '../kit/text-screen.js';
import { Timer } from '../kit/timer.js';
import { messages as common } from '../messages.js';
import { exportGame } from '../screens/export.js';
import { BoardScreen } from './board-screen.js';
import { paceOf } from './guide.js';
import { counterFacts, levelHeading, outcomeText } from './level-facts.js';
import { messages } from './messages.js';
import type { Starter } from './starter.js';

const STEPS = new Map([
  ['left', -1],
  ['right', 1],
  ['wheel-up', -1],
  ['wheel-down', 1],
  ['up', -10],
  ['down', 10],
]);

/** The rows of the panel that a comment leaves to the move list. */
const ROWS_KEPT = 4;

/** A session at the start of a record. Each of its moves may be several words, as a solution is. */
export function sessionOf(starter: Starter, { setup, moves = [] }: Level): Result<Session> {
  const words = moves.flatMap((entry) => entry.split(/\s+/)).filter(Boolean);
  const session = Session.open(starter.module.rules, setup, words);
  if (session.ok) session.value.restart();
  return session;
}

/** Steps or plays through a game or a solution. The player can take over at any move. */
export class ReplayScreen extends BoardScreen {
  private readonly pace: Timer;

  static open(app: App, starter: Starter, record: Level): void {
    const session = sessionOf(starter, record);
    if (session.ok) app.push(new ReplayScreen(app, starter, record, session.value));
    else app.refuse(session.error);
  }

  constructor(
    app: App,
    protected readonly starter: Starter,
    protected readonly record: Level,
    session: Session,
  ) {
    super(app, starter.module, session, false);
    this.pace = new Timer(app);
  }

  status(): Span[] {
    const { app, session } = this;
    const { outcome, ply, length } = session;
    const end = outcome ? `  ${app.t(outcomeText(outcome))}` : '';
    return [{ text: app.t(messages.moveOf(ply, length)) }, { text: end, tone: 'accent', bold: true }];
  }

  focus(): void {
    this.pace.stop();
  }

  override close(): void {
    super.close();
    this.pace.stop();
  }

  protected subtitle(): string {
    return this.app.t(capitalised(messages.replay));
  }

  protected facts({ width, height }: Size): Line[] {
    const { app, module, record, session } = this;
    const { tags = {} } = record;
    const players = (module.rules.sides ?? []).flatMap((side) =>
      tags[side] ? [plain(tags[side], 'muted')] : [],
    );
    const lines = [
      ...levelHeading(app, record, width, app.t(module.name)),
      ...players,
      ...(tags.result ? [fact(app.t(messages.result), tags.result)] : []),
      ...(module.rules.sides ? [] : [BLANK, ...counterFacts(app, session, record)]),
    ];
    const rows = Math.max(2, height - lines.length - ROWS_KEPT);
    const comment = this.comment ? paragraph(this.comment.slice(0, rows * width * 2), width) : [];
    if (comment.length > rows) comment.splice(rows - 1, comment.length, plain('…', 'muted'));
    return comment.length > 0 ? [...lines, BLANK, ...comment] : lines;
  }

  protected controlHints(): KeyHint[] {
    const { app } = this;
    return [
      {
        keys: '←→',
        label: app.t(messages.step),
        click: (x) => this.goTo(this.session.ply + (x === 0 ? -1 : 1)),
      },
      {
        keys: '↑↓',
        label: app.t(messages.jump),
        click: (x) => this.goTo(this.session.ply + (x === 0 ? -10 : 10)),
      },
    ];
  }

  protected commands(): Command[] {
    const { app, session, pace, comment } = this;
    const readComment = (): void =>
      app.push(new TextScreen(app, capitalised(messages.comment), (width) => paragraph(comment, width)));
    return [
      command('space', pace.running ? messages.pause : messages.autoPlay, () => this.togglePlaying()),
      command(['home', '<'], messages.toStart, () => this.goTo(0)),
      command(['end', '>'], messages.toEnd, () => this.goTo(session.length)),
      command('enter', messages.takeOver, () => this.starter.takeOver(this.record, session)),
      ...(comment ? [command('i', messages.comment, readComment)] : []),
    ];
  }

  protected menuCommands(): Command[] {
    const whole = (): Level => ({ ...this.record, moves: this.session.line() });
    return [command([], messages.export, () => exportGame(this.app, this.module, whole()))];
  }

  protected override footerCommands(): Command[] {
    return [command('escape', common.back, () => this.app.close(this)), ...super.footerCommands()];
  }

  protected steer(key: Key): boolean {
    const step = STEPS.get(arrowOf(key)?.direction ?? key.name);
    if (step) this.goTo(this.session.ply + step);
    return step !== undefined;
  }

  protected override clickMove(ply: number): void {
    this.goTo(ply);
  }

  protected goTo(ply: number): void {
    this.pace.stop();
    this.session.seek(clamp(ply, 0, this.session.length));
  }

  private get comment(): string {
    return this.record.notes?.[this.session.ply] ?? '';
  }

  private togglePlaying(): void {
    const { session, pace } = this;
    const advance = (): void => {
      if (session.redo() && session.ply < session.length) pace.start(paceOf(this.module), advance);
    };
    if (pace.running) pace.stop();
    else if (session.ply < session.length) advance();
    else if (session.restart()) pace.start(paceOf(this.module), advance);
  }
}
