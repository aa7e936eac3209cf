/** What every record format comes to: a start, headers, and words that are replayed into a level. */
import { isDecision } from '../../../core/decisions.js';
import type { Collection, Level } from '../../../core/level.js';
import { messages as core } from '../../../core/messages.js';
import { messages as shared } from '../../../core/notation-messages.js';
import { type Failure, fail, ok, type Problem, type Result } from '../../../core/result.js';
import { Session } from '../../../core/session.js';
import { excerpt, printable, type Text } from '../../../core/text.js';
import { advance, initialState } from '../advance.js';
import type { Move } from '../board.js';
import { writeFen } from '../fen.js';
import { writeIccs } from '../notation/iccs.js';
import { rules } from '../rules.js';
import type { Position } from '../state.js';
import { headersOf } from './headers.js';
import { messages } from './messages.js';

export const MAX_GAMES = 100_000;
export const MAX_PLIES = 200_000;

export interface Word extends Pick<Problem, 'line' | 'column'> {
  readonly text: string;
}

export type MoveReader = (position: Position, word: string) => Result<Move>;

interface GameRecord {
  readonly start: Position;
  /** By lower-case name. */
  readonly headers: ReadonlyMap<string, string>;
  /** Moves and decisions. */
  readonly words: readonly Word[];
  /** By the number of words before them. */
  readonly comments: ReadonlyMap<number, string>;
}

/** The moves that could be played, and why the next could not. */
interface Replay {
  readonly moves: readonly string[];
  readonly rulesFrom: number;
  readonly failure?: Failure;
}

function replay({ start, words }: GameRecord, read: MoveReader): Replay {
  const moves: string[] = [];
  let state = initialState(start);
  let rulesFrom = 0;
  for (const { text, line, column } of words) {
    // Other rules let this game go on, so ours must wait.
    if (state.outcome) rulesFrom = state.ply + 1;
    if (isDecision(text)) {
      moves.push(text.toLowerCase());
      continue;
    }
    const move = read(state, text);
    if (!move.ok) {
      return {
        moves,
        rulesFrom,
        failure: fail(core.recordedMove(moves.length + 1, excerpt(text), move.error.text), { line, column }),
      };
    }
    moves.push(writeIccs(move.value));
    state = advance(state, move.value);
  }
  return { moves, rulesFrom };
}

function notesOf({ comments, words }: GameRecord): Pick<Level, 'notes'> {
  const notes = [...comments]
    .map(
      ([ply, comment]) =>
        [
          ply,
          printable(comment)
            .replace(/(?<!\s)[^\S\n]+\n/g, '\n')
            .trim(),
        ] as const,
    )
    .filter(([ply, note]) => note && ply <= words.length);
  return notes.length > 0 ? { notes: Object.fromEntries(notes) } : {};
}

/** Replays the record with each reader in turn. If none gets through, the one that came furthest complains. */
export function levelOf(record: GameRecord, readers: readonly MoveReader[]): Result<Level> {
  const { start, words, headers } = record;
  if (words.length > MAX_PLIES)
    return fail(messages.tooManyPlies(MAX_PLIES), { line: words[MAX_PLIES].line });
  let best = replay(record, readers[0]);
  for (const reader of readers.slice(1)) {
    const other = best.failure ? replay(record, reader) : best;
    if (other.moves.length > best.moves.length) best = other;
  }
  const { moves, rulesFrom, failure } = best;
  if (failure) return failure;

  const setup = {
    position: writeFen(start),
    ...(rulesFrom > 0 && { options: { rulesFrom: String(rulesFrom) } }),
  };
  const decision = words.find(({ text }) => isDecision(text));
  const session = decision && Session.open(rules, setup, moves);
  if (session && !session.ok) return fail(session.error.text, { line: decision.line });
  return ok({ ...headersOf(headers), setup, ...(moves.length > 0 && { moves }), ...notesOf(record) });
}

export function collectionOf(
  levels: readonly Result<Level>[],
  dropped: readonly Text[],
  title = '',
): Result<Collection> {
  if (levels.length > MAX_GAMES) return fail(messages.tooManyGames(MAX_GAMES));
  return levels.length > 0 ? ok({ title, tags: {}, levels, dropped }) : fail(shared.noLevel);
}

/** What to report for things that were counted, if there were any. */
export function counted(count: number, describe: (count: number) => Text): Text[] {
  return count > 0 ? [describe(count)] : [];
}
