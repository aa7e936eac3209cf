import type { Collection, Level } from '../../../core/level.js';
import { fail, type Result } from '../../../core/result.js';
import { printable } from '../../../core/text.js';
import { OPENING_FEN, readFen } from '../fen.js';
import { readersFor } from './dialects.js';
import { messages } from './messages.js';
import { collectionOf, levelOf, MAX_GAMES } from './record.js';

/** Loose enough that a mistyped FEN is reported, and not taken for a title. */
export const FEN_SHAPE = /(?<![^\s:："'])(?:[\w.]{1,12}\/){5,}[\w.]*/;

/** What a UCI or UCCI command puts before the position. */
const COMMAND = /^\s*(?:position\s+)?(?:fen\b:?|(startpos))?\s*["']?/i;
const COMMENT_MARK = /^\s*(?:[;#]+|\/\/)/;

export function isFenLine(line: string): boolean {
  return !COMMENT_MARK.test(line) && (FEN_SHAPE.test(line) || COMMAND.exec(line)?.[1] !== undefined);
}

/** A FEN, then any `moves`, then any title after a semicolon. */
function readLine(text: string, line: number, above: readonly string[]): Result<Level> {
  const [command = '', startpos] = COMMAND.exec(text) ?? [];
  const [body, ...titles] = text.slice(command.length).split(/[;#]/);
  const [fen, ...moves] = body.replace(/["',]/g, ' ').split(/\bmoves\b/i);
  const start = readFen(startpos ? OPENING_FEN + fen : fen);
  if (!start.ok) return fail(start.error.text, { line, column: command.length + (start.error.column ?? 1) });

  const headers = new Map<string, string>();
  const remarks: string[] = [];
  for (const remark of [...above, ...titles]) {
    const [, name, value] = /^\s*([a-z][a-z\d-]{0,31}) ?[:：](?!\/\/)(.*)$/is.exec(remark) ?? [];
    if (name && name.toLowerCase() !== 'comment') headers.set(name.toLowerCase(), value);
    else remarks.push((value ?? remark).trim());
  }
  if (!headers.has('title')) headers.set('title', remarks.shift() ?? '');
  const words = (moves.join(' moves ').match(/\S+/g) ?? []).map((move) => ({ text: move, line }));
  const comments = new Map([[0, remarks.join('\n')]]);
  return levelOf({ start: start.value, headers, words, comments }, readersFor(words));
}

/** A position on each line, with its title and other headers above it. */
export function readFenLines(lines: readonly string[]): Result<Collection> {
  const levels: Result<Level>[] = [];
  let above: string[] = [];
  let title = '';
  for (const [index, text] of lines.entries()) {
    if (levels.length > MAX_GAMES) break;
    const collection = /^[;# ]*collection ?:(.*)$/is.exec(text)?.[1];
    if (/^\s*[.a-z]{9}\s*$/i.test(text) && text.includes('..'))
      return fail(messages.rowAmongFens, { line: index + 1 });
    if (isFenLine(text)) {
      levels.push(readLine(text, index + 1, above));
      above = [];
    } else if (collection) title = printable(collection).trim();
    else if (text.trim()) above.push(text.replace(COMMENT_MARK, ''));
  }
  return collectionOf(levels, [], title);
}
