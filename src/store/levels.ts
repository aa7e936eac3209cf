import { createReadStream, existsSync, readdirSync, readFileSync } from 'node:fs';
import type { Collection, Formats, Level } from '../core/level.js';
import type { GameModule } from '../core/module.js';
import { fail, ok, type Result } from '../core/result.js';
import { excerpt } from '../core/text.js';
import { messages } from './messages.js';
import { causeOf } from './system-error.js';

/** Set by the build: the way from the bundle to the levels. */
declare const BUNDLE_TO_LEVELS: string | undefined;

const MOST_MEGABYTES = 16;
const MOST_BYTES = MOST_MEGABYTES * 2 ** 20;

const bundled = new WeakMap<GameModule, Promise<Result<Level>[]>>();

/** The levels of every file in levels/<game>, each tagged with its file's `collection` and `collection-zh`. */
export function bundledLevels(module: GameModule): Promise<Result<Level>[]> {
  const levels = bundled.get(module) ?? readBundled(module);
  bundled.set(module, levels);
  return levels;
}

/** Reads a player's file in any of the game's formats. A failure does not name the path. */
export async function readLevelFile(
  module: GameModule,
  path: string,
  encoding?: string,
): Promise<Result<Collection>> {
  const bytes = await readBytes(path);
  if (!bytes.ok) return bytes;
  const [formats, { decode, isEncoding }] = await Promise.all([module.formats(), import('./decode.js')]);
  if (encoding !== undefined && !isEncoding(encoding))
    return fail(messages.unknownEncoding(excerpt(encoding)));
  const toText = (part: Uint8Array, usual?: string): string => decode(part, encoding ?? usual);
  return formats.readBinary?.(bytes.value, toText) ?? formats.read(toText(bytes.value));
}

async function readBundled(module: GameModule): Promise<Result<Level>[]> {
  const root = typeof BUNDLE_TO_LEVELS === 'string' ? BUNDLE_TO_LEVELS : '../../levels';
  const folder = new URL(`${root}/${module.rules.id}/`, import.meta.url);
  if (!existsSync(folder)) return [];
  const formats = await module.formats();
  const names = readdirSync(folder).filter((name) => !name.startsWith('.'));
  const texts = names.sort().flatMap((name) => splitLevels(readFileSync(new URL(name, folder), 'utf8')));
  return lazyList(texts.map((text) => () => readAlone(formats, text)));
}

/** Each level of a bundled map file, under the file's own header. */
function splitLevels(text: string): string[] {
  const blocks = text.split(/\n\s*\n/);
  const hasRows = (block: string): boolean => /^[^;\s]/m.test(block);
  const header = blocks.filter((block) => !hasRows(block)).join('\n');
  return blocks.filter(hasRows).map((block) => `${header}\n\n${block}`);
}

function readAlone(formats: Formats, text: string): Result<Level> {
  const file = formats.read(text);
  if (!file.ok) return file;
  const { title, tags, levels } = file.value;
  const [level] = levels;
  if (!level.ok || !title) return level;
  const from = { collection: title, 'collection-zh': tags['collection-zh'] ?? title };
  return ok({ ...level.value, tags: { ...from, ...level.value.tags } });
}

/** An array whose items are made when first read: checking every level would slow a start that needs one. */
function lazyList<T>(makers: readonly (() => T)[]): T[] {
  const list: T[] = [];
  for (const [index, make] of makers.entries()) {
    const set = (value: T): T => Object.defineProperty(list, index, { value, writable: true })[index];
    Object.defineProperty(list, index, { get: () => set(make()), set, enumerable: true, configurable: true });
  }
  return list;
}

/** A stream, since a pipe or a device tells no size beforehand. */
async function readBytes(path: string): Promise<Result<Uint8Array>> {
  const chunks: Buffer[] = [];
  try {
    for await (const chunk of createReadStream(path, { end: MOST_BYTES })) chunks.push(chunk);
  } catch (error) {
    return fail(causeOf(error));
  }
  const bytes = Buffer.concat(chunks);
  return bytes.length > MOST_BYTES ? fail(messages.fileTooLarge(MOST_MEGABYTES)) : ok(bytes);
}
