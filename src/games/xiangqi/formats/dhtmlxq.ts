import type { Collection, Level } from '../../../core/level.js';
import { fail, type Result, unknownWord } from '../../../core/result.js';
import { FILES, type Move, type Square, squareAt } from '../board.js';
import { OPENING_FEN, readFen } from '../fen.js';
import { onlyLegal } from '../notation/index.js';
import type { Position } from '../state.js';
import { messages } from './messages.js';
import { placePieces } from './placement.js';
import { collectionOf, counted, levelOf, MAX_GAMES, MAX_PLIES } from './record.js';

export const DHTMLXQ_TAG = /\[DhtmlXQ_\w{1,40}\]/i;

interface Field {
  readonly value: string;
  readonly line: number;
  readonly closed: boolean;
}

/** One game's fields that are not empty, by lower-case name. */
type Fields = Map<string, Field>;

const MOVE_DIGITS = 4;
const HEADER = /^(?:title|event|date|place|round|result|author|open|(?:red|black)(?:team|rating)?)$/;
const PGN_NAMES: Readonly<Record<string, string>> = { place: 'site', open: 'opening' };

function splitGames(text: string): Fields[] {
  // Text, then a slash if the tag closes and its name, by turns.
  const parts = text.split(/\[(\/?)DhtmlXQ_?(\w{0,40})\]/i);
  const games: Fields[] = [];
  let fields: Fields | null = null;
  let line = 1;
  for (let index = 1; index < parts.length && games.length <= MAX_GAMES; index += 3) {
    line += parts[index - 1].split('\n').length - 1;
    const [closing, name, value] = [parts[index], parts[index + 1].toLowerCase(), parts[index + 2].trim()];
    if (closing && !name) fields = null;
    if (closing || !name || !value) continue;
    if (!fields || (/^(?:title|binit|movelist)$/.test(name) && fields.has(name))) {
      fields = new Map();
      games.push(fields);
    }
    fields.set(name, { value, line, closed: parts[index + 3] === '/' });
  }
  return games.filter((game) => game.has('binit') || game.has('movelist'));
}

/** Column and row from a9. A piece that is off the board has 99. */
function squareOf(digits: string): Square | null {
  const [x, y] = [...digits].map(Number);
  return /^\d\d$/.test(digits) && x < FILES ? squareAt({ x, y }) : null;
}

function readDigits(position: Position, word: string): Result<Move> {
  if (!/^\d{4}$/.test(word)) return unknownWord(messages.notDigits);
  const [from, to] = [squareOf(word.slice(0, 2)), squareOf(word.slice(2))];
  return from === null || to === null ? unknownWord(messages.offBoard) : onlyLegal(position, [{ from, to }]);
}

function readStart(binit: Field | undefined, moves: string): Result<Position> {
  if (!binit) return readFen(OPENING_FEN);
  const digits = binit.value.replace(/\s/g, '');
  const start = /^\d{64}$/.test(digits)
    ? placePieces((digits.match(/../g) ?? []).map(squareOf), squareOf(moves.slice(0, 2)), 'red')
    : fail(messages.badPlacement);
  return start.ok ? start : fail(start.error.text, { line: binit.line });
}

function readGame(fields: Fields): Result<Level> {
  const list = fields.get('movelist');
  if (list && !list.closed) return fail(messages.unclosed('[DhtmlXQ_movelist]'), { line: list.line });
  const digits = (list?.value ?? '').replace(/\s/g, '').slice(0, (MAX_PLIES + 1) * MOVE_DIGITS);
  const start = readStart(fields.get('binit'), digits);
  if (!start.ok) return start;

  const headers = new Map<string, string>();
  const comments = new Map<number, string>();
  for (const [name, { value }] of fields) {
    const ply = /^comment(\d+)$/.exec(name)?.[1];
    if (ply) comments.set(Number(ply), value.replaceAll('||', '\n'));
    else if (HEADER.test(name)) headers.set(PGN_NAMES[name] ?? name, value);
  }
  const words = (digits.match(/.{1,4}/g) ?? []).map((text) => ({ text, line: list?.line }));
  return levelOf({ start: start.value, headers, words, comments }, [readDigits]);
}

export function readDhtmlXq(text: string): Result<Collection> {
  const games = splitGames(text);
  const variations = games.flatMap((fields) => [...fields.keys()].filter((name) => name.startsWith('move_')));
  return collectionOf(games.map(readGame), counted(variations.length, messages.variations));
}
