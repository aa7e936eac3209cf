import { isDecision } from '../../../core/decisions.js';
import type { Outcome, Setup } from '../../../core/game.js';
import type { Level } from '../../../core/level.js';
import { messages as coreMessages } from '../../../core/messages.js';
import { fail, ok, type Problem, type Result } from '../../../core/result.js';
import { Session } from '../../../core/session.js';
import { excerpt, type Text } from '../../../core/text.js';
import { indexName } from '../points.js';
import { rules } from '../rules.js';
import { makeOptions, usualOpening } from '../settings.js';
import type { GomokuState, Rule, Settings } from '../state.js';
import { messages } from './messages.js';

/** A move as a file gives it. */
export interface Recorded {
  readonly move: string;
  readonly text: string;
  readonly where: Pick<Problem, 'line' | 'column'>;
}

type Game = Required<Pick<Level, 'setup' | 'moves'>>;

/**
 * Checks a recorded game. Files seldom name their rule or opening, so the first that allows every move is
 * taken: a game that goes on after six in a row was played under the standard rule.
 */
export function replay(
  position: string,
  size: number,
  rule: Rule | undefined,
  moves: readonly Recorded[],
): Result<Game> {
  const under = (settings: Omit<Settings, 'size'>): Result<Game> =>
    replayFrom({ position, options: makeOptions({ size, ...settings }) }, moves);
  const likely = rule ?? 'freestyle';
  const game = under({ rule: likely, opening: usualOpening(likely) });
  return game.ok ? game : under({ rule: rule ?? 'standard', opening: 'free' });
}

function replayFrom(setup: Setup, moves: readonly Recorded[]): Result<Game> {
  const start = rules.start(setup);
  if (!start.ok) return fail(start.error.text);
  let state = start.value;
  for (const [index, { move, text, where }] of moves.entries()) {
    const played = rules.play(state, move);
    if (!played.ok)
      return fail(coreMessages.recordedMove(index + 1, excerpt(text), played.error.text), where);
    state = played.value.state;
  }
  return ok({ setup, moves: moves.map(({ move }) => move) });
}

/** A level as the record formats hold it: stones and comments, without choices or decisions. */
export interface Transcript {
  /** Null if the stones are played from an empty board. */
  readonly start: GomokuState | null;
  readonly end: GomokuState;
  readonly stones: readonly number[];
  /** By the number of `stones` played before them. */
  readonly notes: ReadonlyMap<number, string>;
  readonly outcome: Outcome | null;
  readonly decided: boolean;
  /** What no record format holds. */
  readonly dropped: readonly Text[];
}

export function transcribe({ setup, moves = [], notes = {} }: Level): Result<Transcript> {
  const session = Session.open<GomokuState>(rules, setup, moves);
  if (!session.ok) return session;
  const [start, end] = [session.value.stateAt(0), session.value.state];
  const fromEmpty = playsFromEmpty(start, end);
  const skipped = fromEmpty ? 0 : start.order.length;
  const placed = new Map<number, string>();
  for (const [ply, note] of Object.entries(notes)) {
    const state = session.value.stateAt(Math.min(Number(ply), moves.length));
    const stones = ply === '0' ? 0 : state.order.length - skipped;
    placed.set(stones, placed.has(stones) ? `${placed.get(stones)}\n${note}` : note);
  }
  return ok({
    start: fromEmpty ? null : start,
    end,
    stones: end.order.slice(skipped),
    notes: placed,
    outcome: session.value.outcome,
    decided: moves.some(isDecision),
    dropped: end.opening === 'pro' || end.opening === 'swap2' ? [messages.dropped.opening] : [],
  });
}

/** A set-up given as a list of stones is written as moves, unless the game would have ended on the way. */
function playsFromEmpty(start: GomokuState, end: GomokuState): boolean {
  if (start.order.length !== start.stones || (start.stones === 0 && start.turn === 'white')) return false;
  const setup = { position: '', options: makeOptions({ ...end, opening: 'free' }) };
  const moves = end.order.map((point) => indexName(point, end.size));
  return Session.open<GomokuState>(rules, setup, moves).ok;
}

/** Names the level's headers that a format, which holds only the tags `kept`, leaves out. */
export function droppedHeaders({ tags = {}, solution }: Level, kept: readonly string[]): string[] {
  return [...Object.keys(tags).filter((name) => !kept.includes(name)), ...(solution ? ['solution'] : [])];
}

export function headersNote(names: readonly string[]): Text[] {
  return names.length > 0 ? [messages.dropped.headers(excerpt([...new Set(names)].join(', '), 120))] : [];
}
