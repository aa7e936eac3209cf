import type { Collection, Level } from '../../src/core/level.js';
import { explain, must, type Result } from '../../src/core/result.js';

export function levelsOf(read: Result<Collection>): Level[] {
  return must(read).levels.map(must);
}

/** In English: why the file was refused, or for each level why it was, with `ok` for the sound ones. */
export function verdictsOf(read: Result<Collection>): string[] {
  return (read.ok ? read.value.levels : [read]).map((level) => (level.ok ? 'ok' : explain(level.error).en));
}

export function droppedFrom(read: Result<{ dropped: Collection['dropped'] }>): string[] {
  return must(read).dropped.map(({ en }) => en);
}

/** The same text as other programs and people save it. */
export const RESAVED: Record<string, (text: string) => string> = {
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  CR: (text) => text.replaceAll('\n', '\r'),
  'a byte order mark': (text) => `\uFEFF${text}`,
  'trailing spaces': (text) => text.replaceAll('\n', ' \t \n'),
  'blank lines around': (text) => `\n\n${text}\n\n\n`,
  'no last line end': (text) => text.trimEnd(),
};
