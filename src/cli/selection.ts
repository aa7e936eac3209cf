import { basename } from 'node:path';
import type { Options } from '../core/game.js';
import type { Level } from '../core/level.js';
import type { GameModule } from '../core/module.js';
import { randomSeed } from '../core/random.js';
import { explain, type Failure, fail, ok, type Result } from '../core/result.js';
import { Session } from '../core/session.js';
import { excerpt, printable } from '../core/text.js';
import { bundledLevels, readLevelFile } from '../store/levels.js';
import type { Invocation } from './command.js';
import { flags, optionFlags } from './flags.js';
import { messages } from './messages.js';
import type { Arguments } from './parameters.js';

export interface Listing {
  /** A broken level keeps its place. */
  readonly levels: readonly Result<Level>[];
  /** What the levels came from. The last two are a single level that has no number. */
  readonly source: 'bundled' | 'file' | 'position' | 'fresh';
  /** A file's title, or else its name, and its author. */
  readonly title?: string;
  readonly author?: string;
}

export interface Selection extends Listing {
  readonly level: Level;
  /** Counted from 1 in `levels`; null for a position or a new game. */
  readonly number: number | null;
  /** At the level's last recorded move. */
  readonly session: Session;
  /** `--seed`, or a random one. */
  readonly seed: number;
}

/** The one level that `levelFlags` name: by default level 1, or a new game for two players. */
export async function selectLevel(module: GameModule, invocation: Invocation): Promise<Result<Selection>> {
  const { args } = invocation;
  const seed = seedOf(args);
  const listing = await listLevels(module, invocation, seed, module.rules.sides !== undefined);
  if (!listing.ok) return listing;
  const { levels, source } = listing.value;
  const number = findLevel(levels, args.get(flags.level) ?? '1');
  if (!number.ok) return number;
  const isListed = source === 'bundled' || source === 'file';
  const level = levels[number.value - 1];
  const session = level.ok ? Session.open(module.rules, level.value.setup, level.value.moves) : level;
  const blame = ({ error }: Failure): Failure =>
    fail(isListed ? messages.inLevel(number.value, explain(error)) : explain(error));
  if (!level.ok) return blame(level);
  if (!session.ok) return blame(session);
  const chosen = { level: level.value, number: isListed ? number.value : null, session: session.value };
  return ok({ ...listing.value, ...chosen, seed });
}

/** All the levels that `levelFlags` name, whatever `--level` says: by default the bundled ones. */
export async function listLevels(
  module: GameModule,
  invocation: Invocation,
  seed = seedOf(invocation.args),
  prefersFresh = false,
): Promise<Result<Listing>> {
  const { args } = invocation;
  const options = optionsOf(module, args);
  if (!options.ok) return options;
  const clash = findClash(module, args);
  if (clash) return clash;
  const position = args.get(flags.position);
  if (position !== undefined) {
    const level = applyOptions({ title: '', setup: { position } }, options.value);
    const start = module.rules.start(level.setup);
    return start.ok ? ok({ levels: [ok(level)], source: 'position' }) : concerning('--position', start);
  }
  const adjust = (levels: readonly Result<Level>[]): readonly Result<Level>[] =>
    Object.keys(options.value).length === 0
      ? levels
      : levels.map((level) => (level.ok ? ok(applyOptions(level.value, options.value)) : level));
  const path = args.get(flags.file);
  if (path !== undefined) {
    const file = await readLevelFile(module, path, args.get(flags.encoding));
    if (!file.ok) return concerning(printable(path), file);
    const { levels, title, tags, dropped } = file.value;
    if (dropped.length > 0) invocation.warn(messages.concerning(printable(path), messages.notKept(dropped)));
    return ok({
      levels: adjust(levels),
      source: 'file',
      title: title || printable(basename(path)),
      author: tags.author,
    });
  }
  const asksForNew = !module.rules.sides && (args.has(flags.seed) || Object.keys(options.value).length > 0);
  if (module.fresh && !args.has(flags.level) && (prefersFresh || asksForNew)) {
    const level = module.fresh(options.value, seed);
    return level.ok ? ok({ levels: [level], source: 'fresh' }) : level;
  }
  return ok({ levels: adjust(await bundledLevels(module)), source: 'bundled' });
}

/** The number, from 1, of the level that `wanted` names by number or by any of its titles. */
export function findLevel(levels: readonly Result<Level>[], wanted: string): Result<number> {
  const fold = (name = ''): string => name.normalize('NFKC').toLowerCase().replace(/\s+/g, '');
  const name = fold(wanted);
  const isNamed = (level: Result<Level>): boolean => {
    if (!level.ok || name === '') return false;
    const { title, tags = {} } = level.value;
    return [title, tags['title-en'], tags['title-zh'], tags.pinyin].some((known) => fold(known) === name);
  };
  const number = /^\d+$/.test(name) ? Number(name) : levels.findIndex(isNamed) + 1;
  const exists = number >= 1 && number <= levels.length;
  return exists ? ok(number) : fail(messages.noSuchLevel(excerpt(wanted), levels.length));
}

export function seedOf(args: Arguments): number {
  return args.get(flags.seed) ?? randomSeed();
}

function optionsOf(module: GameModule, args: Arguments): Result<Options> {
  const options: Record<string, string> = {};
  for (const flag of optionFlags) {
    const value = args.get(flag);
    if (value === undefined) continue;
    if (!module.options.some(({ name }) => name === flag.name)) {
      return fail(messages.notForGame(flag.name, module.name));
    }
    options[flag.name] = value.toLowerCase();
  }
  return ok(options);
}

/** A puzzle's options describe a new level, so they cannot go with one that exists. */
function findClash({ rules }: GameModule, args: Arguments): Failure | null {
  if (args.has(flags.encoding) && !args.has(flags.file)) return fail(messages.onlyWith('encoding', 'file'));
  const [source, ...others] = [flags.position, flags.file, flags.level].filter((flag) => args.has(flag));
  const option = rules.sides ? undefined : optionFlags.find((flag) => args.has(flag));
  const rival = (source === flags.position ? others[0] : undefined) ?? option;
  return source && rival ? fail(messages.conflict(rival.name, source.name)) : null;
}

function applyOptions(level: Level, options: Options): Level {
  if (Object.keys(options).length === 0) return level;
  return { ...level, setup: { ...level.setup, options: { ...level.setup.options, ...options } } };
}

function concerning(subject: string, { error }: Failure): Failure {
  return fail(messages.concerning(subject, explain(error)));
}
