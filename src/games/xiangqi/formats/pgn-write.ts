import { isDecision } from '../../../core/decisions.js';
import type { Outcome } from '../../../core/game.js';
import type { Level, Writer } from '../../../core/level.js';
import { ok, type Result } from '../../../core/result.js';
import { Session } from '../../../core/session.js';
import { OPENING_FEN } from '../fen.js';
import { rules } from '../rules.js';
import type { XiangqiState } from '../state.js';
import { impliedTitle, parseResult } from './headers.js';

const FORMAT_NAMES: Readonly<Record<string, string>> = { iccs: 'ICCS', wxf: 'WXF', chinese: 'Chinese' };
/** Tags that other programs know by a spelling with more than one capital. */
const SPELLINGS = ['RedTeam', 'BlackTeam', 'RedElo', 'BlackElo', 'ECCO', 'TimeControl', 'PlyCount', 'FEN'];

function resultOf(outcome: Outcome | null): string {
  if (!outcome) return '*';
  if (!outcome.winner) return '1/2-1/2';
  return outcome.winner === 'red' ? '1-0' : '0-1';
}

function tagLine([name, value]: readonly [string, string]): string {
  const spelt =
    SPELLINGS.find((known) => known.toLowerCase() === name) ?? name.charAt(0).toUpperCase() + name.slice(1);
  return `[${spelt.replace(/\W/g, '_')} "${value.replace(/["\\]/g, '\\$&').replaceAll('\n', ' ')}"]`;
}

/** PGN cannot escape a brace, so a comment gets the full-width one. */
function commentLine(note: string): string {
  return `{${note.replaceAll('{', '｛').replaceAll('}', '｝').replaceAll('\n[', '\n [')}}`;
}

function moveText(session: Session<XiangqiState>, ply: number, notation: string): string {
  const move = session.moveAt(ply, notation);
  return notation === 'iccs' ? `${move.slice(0, 2)}-${move.slice(2)}`.toUpperCase() : move;
}

/** A line for each pair of moves, and for each comment and decision. */
function movetext(session: Session<XiangqiState>, notes: Level['notes'], notation: string): string[] {
  const lines = notes?.[0] ? [commentLine(notes[0])] : [];
  let awaitsReply = false;
  for (let ply = 1; ply <= session.ply; ply++) {
    const { turn, moveNumber } = session.stateAt(ply - 1);
    const decided = isDecision(session.moveAt(ply));
    if (decided) lines.push(`{[%decision ${session.moveAt(ply)}]}`);
    else if (awaitsReply) lines.push(`${lines.pop()} ${moveText(session, ply, notation)}`);
    else lines.push(`${moveNumber}${turn === 'red' ? '.' : '...'} ${moveText(session, ply, notation)}`);
    const note = notes?.[ply];
    if (note) lines.push(commentLine(note));
    awaitsReply = turn === 'red' && !decided && !note;
  }
  return lines;
}

function writeGame(
  { title, setup, moves, tags = {}, notes, solution = '' }: Level,
  notation: string,
): Result<string> {
  const opened = Session.open(rules, setup, moves);
  if (!opened.ok) return opened;
  const session = opened.value;
  const result = parseResult(tags.result ?? '') ?? resultOf(session.outcome);
  const start = rules.position(session.stateAt(0));
  const headers = {
    game: 'Chinese Chess',
    title: title === impliedTitle(tags) ? '' : title,
    ...tags,
    result: tags.result ?? result,
    solution,
    fen: start === OPENING_FEN ? '' : start,
    format: FORMAT_NAMES[notation],
  };
  const tagLines = Object.entries(headers)
    .filter(([, value]) => value)
    .map(tagLine);
  return ok([...tagLines, '', ...movetext(session, notes, notation), result, ''].join('\n'));
}

export const pgnWriter: Writer = {
  extension: 'pgn',
  keepsMoves: true,
  write(levels, { notation = 'iccs' }) {
    const games: string[] = [];
    for (const level of levels) {
      const game = writeGame(level, notation);
      if (!game.ok) return game;
      games.push(game.value);
    }
    return ok({ text: games.join('\n'), dropped: [] });
  },
};
