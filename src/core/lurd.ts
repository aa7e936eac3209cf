import { DIRECTIONS, type Direction } from './grid.js';
import { messages } from './notation-messages.js';
import { fail, ok, type Result, unknownWord } from './result.js';
import { excerpt } from './text.js';

const MAX_RUN_LENGTH = 5_000_000;
const MAX_NESTING = 32;

export const LETTER: Readonly<Record<Direction, string>> = { up: 'u', down: 'd', left: 'l', right: 'r' };

/** The direction of one LURD letter in either case. */
export function directionOf(letter: string): Direction | undefined {
  const lower = letter.toLowerCase();
  return DIRECTIONS.find((direction) => LETTER[direction] === lower);
}

interface Group {
  /** The text before the group, at the depth outside it. */
  readonly before: string;
  readonly times: number;
  readonly column: number;
}

/** Writes out run lengths: `3#` is `###`, `2(#-)` is `#-#-`, and groups nest. Errors carry a column. */
export function expandRuns(text: string, limit = MAX_RUN_LENGTH): Result<string> {
  const groups: Group[] = [];
  let written = '';
  let total = 0;
  for (const { 0: token, 1: count, 2: item, index } of text.matchAll(/(?=[\s\S])(\d*)(\D?)/g)) {
    const where = { column: index + 1 };
    const times = count ? Number(count) : 1;
    if (times === 0) return fail(messages.zeroRun, where);
    if (times > limit) return fail(messages.runTooLong(limit), where);
    if (count && (item === '' || item === ')')) return fail(messages.danglingRun, where);
    if (item === '(') {
      if (groups.length === MAX_NESTING) return fail(messages.tooDeep(MAX_NESTING), where);
      groups.push({ before: written, times, column: index + token.length });
      written = '';
    } else if (item === ')') {
      const group = groups.pop();
      if (!group) return fail(messages.unopenedGroup, where);
      total += written.length * (group.times - 1);
      if (total <= limit) written = group.before + written.repeat(group.times);
    } else {
      total += times;
      written += item.repeat(times);
    }
    if (total > limit) return fail(messages.runTooLong(limit), where);
  }
  const open = groups.pop();
  return open ? fail(messages.unclosedGroup, { column: open.column }) : ok(written);
}

/** Codes repeats as run lengths: `lllu` is `3lu`. The text must hold no digit or bracket. */
export function compressRuns(text: string): string {
  let written = '';
  for (let start = 0, end = 0; start < text.length; start = end) {
    while (text[end] === text[start]) end++;
    written += end - start > 1 ? `${end - start}${text[start]}` : text[start];
  }
  return written;
}

/** The single letters of a LURD word, each in the case that it was given in. */
export function splitLurd(word: string, limit?: number): Result<string[]> {
  if (/[^lurd\d()]/i.test(word) || !/[lurd]/i.test(word)) return notLurd(word);
  if (word.length === 1) return ok([word]);
  const letters = expandRuns(word, limit);
  return letters.ok ? ok(letters.value.split('')) : unknownWord(letters.error.text);
}

export function notLurd(word: string): Result<never> {
  return unknownWord(messages.notLurd(excerpt(word)));
}
