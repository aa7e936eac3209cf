import { ANSWERS, decide, isDecision, otherSide, type Standing, UNDECIDED } from './decisions.js';
import type { Game, Outcome, Seat, Setup, Side } from './game.js';
import { messages } from './messages.js';
import { type Failure, fail, illegal, ok, type Result } from './result.js';
import { excerpt } from './text.js';

/** The position after a move. The first entry is the start, and has no move. */
interface Entry<S> {
  readonly move: string;
  readonly state: S;
  readonly standing: Standing;
}

interface Step<S> extends Entry<S> {
  readonly continues?: string;
}

/** Repeating these on a session with the same setup gives the same history, redo included. */
export type SessionEvent =
  | { readonly type: 'play'; readonly moves: readonly string[] }
  | { readonly type: 'seek'; readonly ply: number };

export function gameOver(): Failure {
  return fail(messages.gameOver, { code: 'game-over' });
}

/** A game in progress: a start, a line of moves, and a place in that line. */
export class Session<S = unknown> {
  private readonly entries: Entry<S>[];
  private readonly listeners = new Set<(event: SessionEvent) => void>();
  private cursor = 0;

  private constructor(
    readonly rules: Game<S>,
    readonly setup: Setup,
    start: S,
  ) {
    this.entries = [{ move: '', state: start, standing: UNDECIDED }];
  }

  /** Starts from `setup` and plays `moves`. */
  static open<S>(rules: Game<S>, setup: Setup, moves: readonly string[] = []): Result<Session<S>> {
    const start = rules.start(setup);
    if (!start.ok) return start;
    const session = new Session(rules, setup, start.value);
    for (const [index, move] of moves.entries()) {
      const played = session.play(move);
      if (played.ok) continue;
      const { text, code } = played.error;
      return fail(messages.recordedMove(index + 1, excerpt(move), text), { code });
    }
    return ok(session);
  }

  get state(): S {
    return this.current.state;
  }

  /** How many moves have been played and not undone. */
  get ply(): number {
    return this.cursor;
  }

  /** How many moves the line holds, the undone ones included. */
  get length(): number {
    return this.entries.length - 1;
  }

  get outcome(): Outcome | null {
    return this.outcomeOf(this.current);
  }

  /** The side whose offer of a draw awaits an answer. */
  get offer(): Side | null {
    return this.current.standing.offer;
  }

  /** The side to move, or to answer an offer. Null in a puzzle and once the game is over. */
  get turn(): Side | null {
    const { sides } = this.rules;
    if (!sides || this.outcome) return null;
    return this.offer ? otherSide(sides, this.offer) : (this.rules.turn?.(this.state) ?? null);
  }

  /** The player who acts next. Null in a puzzle and once the game is over. */
  get actor(): Seat | null {
    return this.actorAt(this.cursor);
  }

  /** Each seat's colour. Empty in a puzzle. */
  get sides(): readonly Side[] {
    return this.sidesOf(this.current) ?? [];
  }

  actorAt(ply: number): Seat | null {
    const entry = this.entries[ply];
    return this.outcomeOf(entry) ? null : this.actorOf(entry);
  }

  /** The state after `ply` moves of the line. */
  stateAt(ply: number): S {
    return this.entries[ply].state;
  }

  /** The move that led to `ply`, counted from 1. */
  moveAt(ply: number, notation?: string): string {
    const { move } = this.entries[ply];
    if (!notation || !this.rules.notate || isDecision(move)) return move;
    return this.rules.notate(this.stateAt(ply - 1), move, notation);
  }

  history(notation?: string): string[] {
    return Array.from({ length: this.cursor }, (_, index) => this.moveAt(index + 1, notation));
  }

  /** The history followed by the moves that `redo` would play. */
  line(): string[] {
    return this.entries.slice(1).map(({ move }) => move);
  }

  legal(): string[] {
    if (this.outcome) return [];
    return this.offer ? [...ANSWERS] : this.rules.legal(this.state);
  }

  /** Plays every move of the words, or none of them, and returns the moves as history writes them. */
  play(words: string | readonly string[]): Result<string[]> {
    const steps: Step<S>[] = [];
    for (const word of typeof words === 'string' ? [words] : words) {
      const moves = this.rules.split?.(word) ?? ok([word]);
      if (!moves.ok) return moves;
      for (const move of moves.value) {
        const step = this.advance(steps.at(-1) ?? this.current, move);
        if (!step.ok) return step;
        steps.push(step.value);
      }
    }
    const moves = steps.map(({ move }) => move);
    for (const step of steps) this.append(step);
    if (moves.length > 0) this.emit({ type: 'play', moves });
    return ok(moves);
  }

  /** Goes to another place in the line, keeping all of it. False if there is no such other place. */
  seek(ply: number): boolean {
    if (!Number.isInteger(ply) || ply < 0 || ply > this.length || ply === this.cursor) return false;
    this.cursor = ply;
    this.emit({ type: 'seek', ply });
    return true;
  }

  undo(): boolean {
    return this.seek(this.cursor - 1);
  }

  redo(): boolean {
    return this.seek(this.cursor + 1);
  }

  restart(): boolean {
    return this.seek(0);
  }

  /** Returns the function that unsubscribes. */
  subscribe(listener: (event: SessionEvent) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  private get current(): Entry<S> {
    return this.entries[this.cursor];
  }

  private outcomeOf({ state, standing }: Entry<S>): Outcome | null {
    return standing.ended ?? this.rules.outcome(state);
  }

  private sidesOf({ state }: Entry<S>): readonly [Side, Side] | undefined {
    return this.rules.seating?.(state)?.sides ?? this.rules.sides;
  }

  private actorOf(entry: Entry<S>): Seat | null {
    const sides = this.sidesOf(entry);
    if (!sides) return null;
    if (entry.standing.offer) return sides[0] === entry.standing.offer ? 1 : 0;
    return this.rules.seating?.(entry.state)?.actor ?? (this.rules.turn?.(entry.state) === sides[0] ? 0 : 1);
  }

  private advance(from: Entry<S>, move: string): Result<Step<S>> {
    const sides = this.sidesOf(from);
    if (sides && isDecision(move)) {
      if (this.outcomeOf(from)) return gameOver();
      const decided = decide(from.standing, move, sides, sides[this.actorOf(from) ?? 0]);
      return decided.ok ? ok({ ...decided.value, state: from.state }) : decided;
    }
    const played = this.rules.play(from.state, move);
    if (!played.ok && played.error.code === 'unknown-word') return played;
    if (from.standing.ended) return gameOver();
    if (from.standing.offer) return illegal(messages.answerOffer);
    if (!played.ok) return played;
    const { move: written, state, continues } = played.value;
    return ok({ move: written, state, continues, standing: UNDECIDED });
  }

  private append({ move, state, standing, continues }: Step<S>): void {
    const written = continues === undefined ? move : this.current.move + continues;
    if (continues === undefined) this.cursor++;
    this.entries.length = this.cursor;
    this.entries.push({ move: written, state, standing });
  }

  private emit(event: SessionEvent): void {
    for (const listener of this.listeners) listener(event);
  }
}
