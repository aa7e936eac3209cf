import { createReadStream, existsSync, readdirSync, readFileSync } from 'node:fs';
import type { Collection, Level } from '../core/level.js';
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
  return names.sort().flatMap((name) => {
    const file = formats.read(readFileSync(new URL(name, folder), 'utf8'));
    if (!file.ok) return [file];
    const { title, tags, levels } = file.value;
    const from = title ? { collection: title, 'collection-zh': tags['collection-zh'] ?? title } : {};
    return levels.map((level) =>
      level.ok
        ? ok<Level>({ ...level.value, tags: { ...from, ...level.value.tags } as Level['tags'] })
        : level,
    );
  });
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
