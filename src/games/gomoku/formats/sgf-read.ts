import { indexOf, inside, type Point } from '../../../core/grid.js';
import type { Collection, Level } from '../../../core/level.js';
import { type Failure, fail, ok, type Result } from '../../../core/result.js';
import { excerpt, printable, type Text } from '../../../core/text.js';
import { pointName } from '../points.js';
import { rowsOf } from '../position.js';
import { parseSize } from '../settings.js';
import { type Cell, EMPTY, RULES, SIZES, STONE } from '../state.js';
import { messages } from './messages.js';
import { type Recorded, replay } from './record.js';
import { type MainLine, type Property, parseSgf } from './sgf-syntax.js';

/** The properties that are kept as tags, and the tags' names. */
export const SGF_TAGS: Readonly<Record<string, string>> = {
  PB: 'black',
  PW: 'white',
  RE: 'result',
  DT: 'date',
  EV: 'event',
  RO: 'round',
  PC: 'place',
  US: 'author',
  SO: 'source',
  CP: 'copyright',
};

/** 4 is Gomoku's number, but real files carry these others too. */
const GAME_IDS = ['1', '4', '5'];
const MARKS = ['LB', 'TR', 'SQ', 'CR', 'MA', 'AR', 'LN', 'SL'];
const COMMENTS = ['GC', 'N', 'C'];
const SET_UP: Readonly<Partial<Record<string, Cell>>> = { AB: STONE.black, AW: STONE.white, AE: EMPTY };
const LETTER_A = 97;

export function readSgf(text: string): Result<Collection> {
  const games = parseSgf(text);
  if (!games.ok) return games;
  const lines = games.value.flatMap((game) => (game.ok ? [game.value] : []));
  const dropped: Text[] = [];
  if (lines.some(({ hasVariations }) => hasVariations)) dropped.push(messages.dropped.variations);
  if (lines.some(({ properties }) => properties.some(({ name }) => MARKS.includes(name)))) {
    dropped.push(messages.dropped.marks);
  }
  const levels = games.value.map((game) => (game.ok ? readGame(game.value) : game));
  return ok({ title: '', tags: {}, levels, dropped });
}

function readGame({ properties }: MainLine): Result<Level> {
  const find = (wanted: string): Property | undefined => properties.find(({ name }) => name === wanted);
  const id = find('GM');
  if (id && !GAME_IDS.includes(id.value.trim())) return faultAt(id, messages.otherGame(excerpt(id.value)));
  const size = readSize(find('SZ'));
  if (!size.ok) return size;
  const played = properties.filter(isMove);
  const whiteFirst = (played[0]?.name ?? find('PL')?.value.trim().toUpperCase()) === 'W';
  const position = readSetUp(properties, size.value, whiteFirst);
  if (!position.ok) return position;
  const moves = readMoves(played, size.value, whiteFirst);
  if (!moves.ok) return moves;
  const ruleName = find('RU')?.value.toLowerCase();
  const game = replay(
    position.value,
    size.value,
    RULES.find((rule) => ruleName?.includes(rule)),
    moves.value,
  );
  if (!game.ok) return game;
  const tags = Object.entries(SGF_TAGS)
    .map(([name, tag]) => [tag, oneLine(find(name))])
    .filter(([, value]) => value !== '');
  const players = [oneLine(find('PB')), oneLine(find('PW'))].filter((name) => name !== '');
  const notes = readNotes(properties, played);
  return ok({
    title: oneLine(find('GN')) || players.join(' - '),
    ...game.value,
    ...(tags.length > 0 && { tags: Object.fromEntries(tags) }),
    ...(Object.keys(notes).length > 0 && { notes }),
  });
}

function isMove({ name }: Property): boolean {
  return name === 'B' || name === 'W';
}

function readSize(property: Property | undefined): Result<number> {
  if (!property) return ok(SIZES.usual);
  const [width, height = width] = property.value.split(':', 2).map((side) => side.trim());
  if (width !== height) return faultAt(property, messages.notSquare(excerpt(`${width}×${height}`)));
  const size = parseSize(width);
  return size.ok ? size : faultAt(property, size.error.text);
}

function readSetUp(properties: readonly Property[], size: number, whiteFirst: boolean): Result<string> {
  const cells = new Array<Cell>(size * size).fill(EMPTY);
  const firstMove = properties.find(isMove)?.node ?? Number.POSITIVE_INFINITY;
  for (const property of properties) {
    const cell = SET_UP[property.name];
    if (!cell || property.value === '') continue;
    if (property.node > firstMove) return faultAt(property, messages.lateSetup(written(property)));
    // A value is one point, or two corners of a rectangle.
    const [from, to = from] = property.value.split(':', 2).map((corner) => readPoint(corner, size));
    if (!from || !to) return faultAt(property, messages.badSgfPoint(written(property), size));
    const [left, right] = [Math.min(from.x, to.x), Math.max(from.x, to.x)];
    for (let y = Math.min(from.y, to.y); y <= Math.max(from.y, to.y); y++) {
      cells.fill(cell, indexOf({ x: left, y }, size), indexOf({ x: right, y }, size) + 1);
    }
  }
  if (!whiteFirst && cells.every((cell) => cell === EMPTY)) return ok('');
  return ok(`${rowsOf({ cells, size }).join('/')} ${whiteFirst ? 'white' : 'black'}`);
}

function readMoves(played: readonly Property[], size: number, whiteFirst: boolean): Result<Recorded[]> {
  const moves: Recorded[] = [];
  for (const property of played) {
    const text = written(property);
    const point = readPoint(property.value, size);
    if (!point) return faultAt(property, messages.badSgfPoint(text, size));
    const whiteToMove = whiteFirst === (moves.length % 2 === 0);
    if (whiteToMove !== (property.name === 'W')) return faultAt(property, messages.outOfTurn(text));
    moves.push({ move: pointName(point, size), text, where: { line: property.line } });
  }
  return ok(moves);
}

/** A comment follows the move of its own node, wherever in the node it stands. */
function readNotes(properties: readonly Property[], played: readonly Property[]): Record<number, string> {
  const notes: Record<number, string> = {};
  let ply = 0;
  for (const { name, value, node } of properties) {
    while (ply < played.length && played[ply].node <= node) ply++;
    const note = COMMENTS.includes(name)
      ? printable(value)
          .replace(/(?<! ) +$/gm, '')
          .trim()
      : '';
    if (note) notes[ply] = ply in notes ? `${notes[ply]}\n${note}` : note;
  }
  return notes;
}

function readPoint(value: string, size: number): Point | null {
  const letters = value.trim().toLowerCase();
  const point = { x: letters.charCodeAt(0) - LETTER_A, y: letters.charCodeAt(1) - LETTER_A };
  return letters.length === 2 && inside(point, size, size) ? point : null;
}

function oneLine(property: Property | undefined): string {
  return printable(property?.value ?? '')
    .replace(/\s+/g, ' ')
    .trim();
}

function written({ name, value }: Property): string {
  return excerpt(`${name}[${value}]`);
}

function faultAt({ line }: Property, text: Text): Failure {
  return fail(text, { line });
}
