import { extname } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { type Editor, sameDraft } from '../../core/editor.js';
import type { Collection, Formats, Level, Written } from '../../core/level.js';
import type { GameModule } from '../../core/module.js';
import type { Result } from '../../core/result.js';
import type { Source } from './work.js';

/** The whole text of a file, and where the level stands in it. */
export type Amendment = Written & Omit<Source, 'path'>;

/** Lines with no blank one among them. */
const PARAGRAPH = /^[^\S\r\n]*\S.*(?:\r?\n[^\S\r\n]*\S.*)*/gm;

/**
 * Puts a level into a file by changing only that level's lines, since writing a whole collection afresh would
 * lose its comments and its broken levels. A text is offered only if it reads back as it should.
 */
export class LevelFile {
  private readonly candidates: readonly Written[];

  constructor(
    private readonly module: GameModule,
    private readonly editor: Editor,
    private readonly formats: Formats,
    private readonly level: Level,
    path: string,
  ) {
    const { map, ...others } = formats.writers;
    const extension = extname(path).slice(1).toLowerCase();
    const writers = [map, ...Object.values(others)].sort(
      (a, b) => Number(b.extension === extension) - Number(a.extension === extension),
    );
    this.candidates = writers.flatMap((writer) => {
      const written = writer.write([level], {});
      return written.ok ? [written.value] : [];
    });
  }

  /** The level alone, in the format that the file's extension names if that can hold it. */
  alone(): Amendment | null {
    return this.firstSound(null, 1, (text) => text);
  }

  appended(old: string, held: Collection): Amendment | null {
    return this.firstSound(
      held,
      held.levels.length + 1,
      (text) => old.trimEnd() + endingLike(old, `\n\n${text}`),
    );
  }

  /** Null if the level at `source` is no longer the one that was read, or its lines cannot be told. */
  replacing(old: string, held: Collection, { number, position }: Source): Amendment | null {
    const isOriginal = (level?: Result<Level>): boolean =>
      level?.ok === true && level.value.setup.position === position;
    if (!isOriginal(held.levels[number - 1])) return null;
    const twins = held.levels.slice(0, number - 1).filter(isOriginal).length;
    const paragraph = [...old.matchAll(PARAGRAPH)].filter(([text]) => {
      const read = this.formats.read(text);
      return read.ok && isOriginal(read.value.levels[0]);
    })[twins];
    if (!paragraph) return null;
    const [before, after] = [old.slice(0, paragraph.index), old.slice(paragraph.index + paragraph[0].length)];
    return this.firstSound(held, number, (text) => before + endingLike(old, text.trimEnd()) + after);
  }

  private firstSound(
    held: Collection | null,
    number: number,
    splice: (text: string) => string,
  ): Amendment | null {
    const others = (levels: Collection['levels']): unknown[] =>
      levels.toSpliced(number - 1, 1).map((level) => (level.ok ? level.value : level.error.text));
    for (const { text: own, dropped } of this.candidates) {
      const text = splice(own);
      const read = this.formats.read(text);
      if (!read.ok) continue;
      const { levels, title, tags } = read.value;
      const found = levels.at(number - 1);
      if (!found?.ok || !this.isSame(found.value, dropped.length === 0)) continue;
      const keepsHeading = !held || (held.title === title && isDeepStrictEqual(held.tags, tags));
      if (keepsHeading && isDeepStrictEqual(others(levels), others(held?.levels ?? [])))
        return { text, dropped, number, position: found.value.setup.position };
    }
    return null;
  }

  private isSame(read: Level, withTitle: boolean): boolean {
    const { module, editor, level } = this;
    if (read.moves?.length) return false;
    const [wanted, found] = [level, read].map(({ setup }) => module.rules.start(setup));
    const sameBoard =
      wanted.ok && found.ok && sameDraft(editor.draftOf(wanted.value), editor.draftOf(found.value));
    return sameBoard && (!withTitle || !level.title || level.title === read.title);
  }
}

function endingLike(old: string, text: string): string {
  return old.includes('\r\n') ? text.replaceAll('\n', '\r\n') : text;
}
