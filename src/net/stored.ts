import * as v from 'valibot';
import { excerpt, type Text } from '../core/text.js';
import { HIGHEST_PORT } from './limits.js';
import { messages } from './messages.js';
import { count, name, terms, token, word } from './protocol.js';
import type { TableRecord } from './table.js';
import { causeOf, parseJson } from './wire.js';

const player = v.nullable(v.object({ name, digest: token, accepted: v.nullable(count), left: v.boolean() }));

/** A `TableRecord` as it is read back from a file. */
export const tableRecord = v.object({
  id: token,
  terms,
  state: count,
  round: count,
  moves: v.array(word),
  players: v.tuple([player, player]),
  leftMs: v.nullable(v.tuple([count, count])),
});

const FORMAT = 'qiguan-network';
const VERSION = 1;
const TABLES = 'network/tables';
const SEATS = 'network/seats';
/** Of each kind. Beyond that the oldest files go. */
const MOST_KEPT = 20;

const heading = v.object({ format: v.literal(FORMAT), version: count });

const hosted = v.object({
  table: tableRecord,
  /** The host's own. */
  token,
  host: v.string(),
  port: v.pipe(count, v.maxValue(HIGHEST_PORT)),
  code: v.nullable(v.string()),
  announce: v.boolean(),
});

/** A table that this player hosts, and how it was offered. */
export type Hosted = Omit<v.InferOutput<typeof hosted>, 'table'> & { readonly table: TableRecord };

/** The player's data folder. Its methods throw the system's errors. */
export interface Folder {
  read(path: string): string | null;
  write(path: string, text: string): void;
  remove(path: string): void;
  list(folder: string): readonly { readonly name: string; readonly modified: number }[];
}

/** What outlives a process: the tables hosted here, and the tokens of seats at other people's. */
export class Keeping {
  private readonly told = new Set<string>();

  constructor(
    private readonly folder: Folder,
    /** Hears of each trouble once. Play goes on without the files. */
    public warn: (warning: Text) => void,
  ) {}

  /** Newest first. A file that cannot be read is reported, and left as it is. */
  tables(): Hosted[] {
    return this.newestFirst(TABLES).flatMap((path) => this.read(path, hosted) ?? []);
  }

  keepTable(kept: Hosted): void {
    this.write(TABLES, kept.table.id, kept);
  }

  forgetTable(id: string): void {
    this.attempt(() => this.folder.remove(`${TABLES}/${id}.json`));
  }

  tokenAt(id: string): string | undefined {
    return this.read(`${SEATS}/${id}.json`, v.object({ token }))?.token;
  }

  keepToken(id: string, secret: string): void {
    this.write(SEATS, id, { token: secret });
  }

  private newestFirst(folder: string): string[] {
    const files = (this.attempt(() => this.folder.list(folder)) ?? []).filter((file) =>
      file.name.endsWith('.json'),
    );
    return files.sort((a, b) => b.modified - a.modified).map((file) => `${folder}/${file.name}`);
  }

  private read<T>(path: string, schema: v.GenericSchema<unknown, T>): T | undefined {
    const text = this.attempt(() => this.folder.read(path));
    if (typeof text !== 'string') return undefined;
    const value = parseJson(text.trim());
    const version = v.is(heading, value) ? value.version : 0;
    const parsed = v.safeParse(schema, value);
    if (version === VERSION && parsed.success) return parsed.output;
    this.tell(
      version > VERSION ? messages.laterFile(excerpt(path, 80)) : messages.damagedFile(excerpt(path, 80)),
    );
    return undefined;
  }

  private write(folder: string, id: string, content: object): void {
    this.attempt(() => {
      this.folder.write(
        `${folder}/${id}.json`,
        `${JSON.stringify({ format: FORMAT, version: VERSION, ...content })}\n`,
      );
      for (const path of this.newestFirst(folder).slice(MOST_KEPT)) this.folder.remove(path);
    });
  }

  private attempt<T>(work: () => T): T | undefined {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof Error && 'code' in error)) throw error;
      this.tell(messages.cannotKeep(causeOf(error as NodeJS.ErrnoException)));
      return undefined;
    }
  }

  private tell(warning: Text): void {
    if (!this.told.has(warning.en)) this.warn(warning);
    this.told.add(warning.en);
  }
}
