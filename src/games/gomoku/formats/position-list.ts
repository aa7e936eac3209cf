import type { Collection, Level, Writer, Written } from '../../../core/level.js';
import { fail, ok, type Result } from '../../../core/result.js';
import { printable } from '../../../core/text.js';
import { makePosition, rowsOf } from '../position.js';
import { rules } from '../rules.js';
import { makeOptions } from '../settings.js';
import { type GomokuState, SIZES } from '../state.js';
import { type Headers, linesOf, MAX_GAMES, optionsIn, ruleHeaders } from './headers.js';
import { messages } from './messages.js';
import { droppedHeaders, headersNote } from './record.js';

/** A list of stones does not say its board, so it gets the first of these that holds them. */
const LIKELY_SIZES = [SIZES.usual, 20, SIZES.most];

/** A line that starts like a position is one, so that a slip in it is reported and not taken for a title. */
const POSITION = /^(?:[a-z]\d{1,2}(?:[ ,\t]*[a-z]\d|(?!.*\p{L}{3}))|[.xo]{5,22}\/)/iu;
const COMMENT = /^(?:[;#]+|\/\/) */;
const HEADER = /^(title|size|rule|opening) *: *(.*)$/i;

export function isPositionList(text: string): boolean {
  return linesOf(text).some((line) => POSITION.test(line));
}

/** One position a line, each under its own headers or title. */
export function readPositions(text: string): Result<Collection> {
  const levels: Result<Level>[] = [];
  let headers: Record<string, string> = {};
  for (const [index, line] of linesOf(text).entries()) {
    if (POSITION.test(line)) {
      if (levels.push(readLevel(line, index + 1, headers)) > MAX_GAMES)
        return fail(messages.tooManyGames(MAX_GAMES));
      headers = {};
      continue;
    }
    const prose = printable(line).replace(COMMENT, '');
    const [, name, value] = HEADER.exec(prose) ?? [];
    if (name) headers[name.toLowerCase()] = value;
    else headers.title ||= prose;
  }
  return ok({ title: '', tags: {}, levels, dropped: [] });
}

function readLevel(position: string, line: number, headers: Headers): Result<Level> {
  const options = optionsIn(headers);
  const size: Record<string, string> = position.includes('/') ? {} : { size: String(likelySize(position)) };
  const state = rules.start({ position, options: { ...size, ...options } });
  if (!state.ok) return fail(state.error.text, { line, column: size.size ? state.error.column : undefined });
  const setup = { position: makePosition(state.value), options: makeOptions(state.value) };
  return ok({ title: headers.title ?? '', setup });
}

function likelySize(position: string): number {
  return LIKELY_SIZES.find((size) => fitsOn(position, size)) ?? SIZES.most;
}

function fitsOn(position: string, size: number): boolean {
  for (const [, column, row] of position.matchAll(/([a-z])(\d+)/gi)) {
    if (Number.parseInt(column, 36) - 10 >= size || Number(row) > size) return false;
  }
  return true;
}

export const positionWriter: Writer = { extension: 'txt', keepsMoves: false, write };

function write(levels: readonly Level[]): Result<Written> {
  const blocks: string[] = [];
  for (const level of levels) {
    const state = rules.start(level.setup);
    if (!state.ok) return state;
    blocks.push(blockOf(state.value));
  }
  const headers = levels.flatMap((level) => [
    ...(level.title ? ['title'] : []),
    ...droppedHeaders(level, []),
  ]);
  const annotated = levels.some(({ notes = {} }) => Object.keys(notes).length > 0);
  return ok({
    text: blocks.join(''),
    dropped: [...(annotated ? [messages.dropped.comments] : []), ...headersNote(headers)],
  });
}

/** The bare position, under only those headers that reading it back needs. */
function blockOf(state: GomokuState): string {
  const position = makePosition(state) || `${rowsOf(state).join('/')} black`;
  const sizeShows = position.includes('/') || likelySize(position) === state.size;
  const headers = Object.entries({ ...(!sizeShows && { Size: state.size }), ...ruleHeaders(state) });
  return `${headers.map(([name, value]) => `; ${name}: ${value}\n`).join('')}${position}\n`;
}
