import type { Outcome, Reason } from '../../../core/game.js';
import { pointAt } from '../../../core/grid.js';
import type { Level, Writer, Written } from '../../../core/level.js';
import { ok, type Result } from '../../../core/result.js';
import type { Text } from '../../../core/text.js';
import { columnName } from '../points.js';
import { type Cell, type GomokuState, STONE } from '../state.js';
import { droppedHeaders, headersNote, type Transcript, transcribe } from './record.js';
import { SGF_TAGS } from './sgf-read.js';
import { escapeValue } from './sgf-syntax.js';

const MOVES_PER_LINE = 10;
const WON_BY: Readonly<Partial<Record<Reason, string>>> = { resignation: 'R', time: 'T', abandoned: 'F' };

export const sgfWriter: Writer = { extension: 'sgf', keepsMoves: true, write };

function write(levels: readonly Level[]): Result<Written> {
  const games: string[] = [];
  const dropped = new Set<Text>();
  for (const level of levels) {
    const transcript = transcribe(level);
    if (!transcript.ok) return transcript;
    games.push(`(;${rootOf(level, transcript.value)}${movesOf(transcript.value)})\n`);
    for (const text of transcript.value.dropped) dropped.add(text);
  }
  const headers = levels.flatMap((level) => droppedHeaders(level, Object.values(SGF_TAGS)));
  return ok({ text: games.join(''), dropped: [...dropped, ...headersNote(headers)] });
}

function rootOf(level: Level, { start, end, notes, outcome }: Transcript): string {
  const tags: Partial<Record<string, string>> = { ...level.tags };
  // A file's own wording of the result stands, unless play has since decided the game otherwise.
  if (outcome && tags.result?.[0] !== resultOf(outcome)[0]) tags.result = resultOf(outcome);
  return [
    `FF[4]GM[4]CA[UTF-8]SZ[${end.size}]RU[${end.rule}]`,
    property('GN', level.title),
    ...Object.entries(SGF_TAGS).map(([name, tag]) => property(name, tags[tag])),
    start ? setUpOf(start) : '',
    property('C', notes.get(0)),
  ].join('');
}

function setUpOf({ cells, size, turn }: GomokuState): string {
  const stones = (name: string, stone: Cell): string => {
    const points = cells.map((cell, point) => (cell === stone ? `[${lettersOf(point, size)}]` : '')).join('');
    return points && `\n${name}${points}`;
  };
  return `${stones('AB', STONE.black)}${stones('AW', STONE.white)}PL[${turn === 'black' ? 'B' : 'W'}]`;
}

function movesOf({ end, stones, notes }: Transcript): string {
  const nodes = stones.map((point, index) => {
    const move = `;${end.cells[point] === STONE.black ? 'B' : 'W'}[${lettersOf(point, end.size)}]`;
    return `${index % MOVES_PER_LINE === 0 ? '\n' : ''}${move}${property('C', notes.get(index + 1))}`;
  });
  return nodes.join('');
}

function resultOf({ winner, reason }: Outcome): string {
  return winner ? `${winner === 'black' ? 'B' : 'W'}+${WON_BY[reason] ?? ''}` : '0';
}

function lettersOf(point: number, size: number): string {
  const { x, y } = pointAt(point, size);
  return columnName(x) + columnName(y);
}

function property(name: string, value: string | undefined): string {
  return value ? `${name}[${escapeValue(value)}]` : '';
}
