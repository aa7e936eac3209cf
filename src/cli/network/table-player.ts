import { isDecision } from '../../core/decisions.js';
import { ok, type Result, unavailable } from '../../core/result.js';
import type { Text } from '../../core/text.js';
import type { Mirror } from '../../net/mirror.js';
import { Computer, type ComputerOptions } from '../../script/computer.js';
import { LEVEL_WORDS } from '../../script/course.js';
import { Keypad } from '../../script/keypad.js';
import { messages as shared } from '../../script/messages.js';
import type { Performer } from '../../script/run.js';
import type { Stage } from '../../script/state.js';
import { timeForMove } from '../../search/clock.js';
import { messages } from './messages.js';
import { until } from './watch.js';

type Done = Result<Text | null>;

const DONE: Done = ok(null);
const LOCAL_WORDS: readonly string[] = ['undo', 'redo', 'restart', ...LEVEL_WORDS];

/** Plays a script's words from one seat. As against the computer, a word is done when the reply has come. */
export class TablePlayer implements Performer {
  /** Whether the last wait ended with the game. */
  sawEnd = false;
  private readonly keypad: Keypad;
  private hint: string | null = null;

  constructor(
    private readonly mirror: Mirror,
    private readonly options: ComputerOptions & { readonly seed: number },
  ) {
    this.keypad = new Keypad(mirror.module.controls, mirror.session);
    mirror.session.subscribe(() => {
      this.hint = null;
    });
  }

  get stage(): Stage {
    const { module, session } = this.mirror;
    return { module, session, level: { title: '', setup: session.setup }, number: null, hint: this.hint };
  }

  get finished(): boolean {
    return this.mirror.session.outcome !== null || this.mirror.link === 'closed';
  }

  async begin(): Promise<Done> {
    await this.ownTurn();
    return DONE;
  }

  /** The opponent may end the game at any moment, so words that come too late are no fault. */
  async perform(word: string): Promise<Done> {
    const { mirror } = this;
    while (await this.ownTurn()) {
      const { state } = mirror.table;
      const done = await this.act(word);
      if (done.ok) await this.ownTurn();
      // Otherwise an offer or a lost link crossed the move, and the word stands.
      if (done.ok || (mirror.table.state === state && mirror.link === 'up')) return done;
    }
    return DONE;
  }

  /** False if it will not come. A spectator waits for nothing. */
  private async ownTurn(): Promise<boolean> {
    const { mirror, options } = this;
    const mayMove = (): boolean => !mirror.hindrance && mirror.session.actor === mirror.seat;
    if (mirror.seat !== null) await until(mirror, () => this.finished || mayMove(), options.signal);
    this.sawEnd = this.finished;
    return mayMove() && !options.signal.aborted;
  }

  private async act(word: string): Promise<Done> {
    const name = word.toLowerCase();
    if (LOCAL_WORDS.includes(name)) return unavailable(messages.notAtTable);
    if (name !== 'go' && name !== 'hint') {
      const reaction = this.keypad.press(name);
      const [move] = reaction ? (reaction.moves ?? []) : [word];
      return move === undefined ? DONE : this.play(move);
    }
    const chosen = await this.choose();
    if (!chosen.ok || this.options.signal.aborted) return chosen.ok ? DONE : chosen;
    if (name === 'go') return this.play(chosen.value);
    this.hint = chosen.value;
    return ok(shared.hint(chosen.value));
  }

  private choose(): Promise<Result<string>> {
    const { clocks, terms, seat, session } = this.mirror;
    const { seed, timeMs } = this.options;
    const share = clocks && terms.clock && timeForMove({ ...terms.clock, leftMs: clocks.left(seat ?? 0) });
    const limited = share === null ? timeMs : Math.min(share, timeMs ?? share);
    return new Computer({ ...this.options, timeMs: limited }).choose(session, seed);
  }

  /** As over the board, making a move declines an offer. */
  private async play(move: string): Promise<Done> {
    const { mirror } = this;
    if (mirror.session.offer && !isDecision(move)) {
      const declined = await this.send('decline');
      if (!declined.ok || !(await this.ownTurn())) return declined;
    }
    return this.send(move);
  }

  private async send(move: string): Promise<Done> {
    const { mirror } = this;
    const sent = mirror.play(move);
    const { signal } = this.options;
    await until(mirror, () => !mirror.sending, signal);
    const played = signal.aborted ? DONE : await sent;
    return played.ok ? DONE : played;
  }
}
