import * as v from 'valibot';
import type { Seat } from '../core/game.js';
import { fail, type Result } from '../core/result.js';
import { type Mirror, visit } from '../net/mirror.js';
import type { Terms } from '../net/protocol.js';
import { tableRecord } from '../net/stored.js';
import { Table, type Visitor } from '../net/table.js';
import { parseJson, VERSION } from '../store/schemas.js';
import type { Shelf } from '../store/shelf.js';
import type { Listing } from '../ui/lobby/lobby.js';
import { FIXED_LIMITS } from './limits.js';
import { messages } from './messages.js';

const PATH = 'tables.json';
const FORMAT = 'qiguan-tables';
/** How long a change waits for others to share its write. */
const SAVE_DELAY_MS = 1000;

const tablesFile = v.object({
  format: v.literal(FORMAT),
  version: v.literal(VERSION),
  tables: v.array(tableRecord),
});

interface Entry {
  readonly number: number;
  readonly table: Table;
}

type Player = Required<Pick<Visitor, 'name' | 'token'>>;

/**
 * The lobby's tables, which outlast a restart. One whose players have gone is cleared, unless their game is
 * unfinished: that waits until its room is needed.
 */
export class Tables {
  /** By id, the one that changed longest ago first. */
  private readonly entries = new Map<string, Entry>();
  private readonly listeners = new Set<() => void>();
  private saving: NodeJS.Timeout | undefined;
  /** Not over a file that could not be read, nor after closing. */
  private saves: boolean;

  constructor(
    private readonly shelf: Shelf,
    private readonly most: number,
  ) {
    const file = shelf.open(PATH, (text) => parseJson(tablesFile, text));
    this.saves = file?.ok ?? true;
    for (const record of file?.ok ? file.value.tables : []) {
      const table = Table.restore(record);
      if (table.ok) this.add(table.value);
      else shelf.report(PATH, table);
      this.saves &&= table.ok;
    }
  }

  /** A deserted table shows only to its own players. */
  list(token: string): Listing[] {
    const listings = [...this.entries.values()].flatMap(({ number, table }) => {
      const seat = table.seatOf(token);
      const { state, moves } = table.record;
      return seat === null && isDeserted(table) ? [] : { ...table.summary, number, seat, state, moves };
    });
    return listings.sort((one, other) => one.number - other.number);
  }

  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  open(terms: Terms, player: Player, seat: Seat): Result<Mirror> {
    if (this.seatsHeld(player) >= FIXED_LIMITS.seatsPerPlayer) return fail(messages.tooManySeats);
    if (!this.makeRoom()) return fail(messages.tooManyTables);
    const table = Table.open(terms);
    if (!table.ok) return table;
    this.add(table.value);
    return visit(table.value, { ...player, seat });
  }

  sit(id: string, player: Player): Result<Mirror> {
    const isNew = this.entries.get(id)?.table.seatOf(player.token) === null;
    const tooMany = isNew && this.seatsHeld(player) >= FIXED_LIMITS.seatsPerPlayer;
    return tooMany ? fail(messages.tooManySeats) : this.enter(id, player);
  }

  /** A visitor without a token watches. */
  enter(id: string, visitor: Visitor): Result<Mirror> {
    const entry = this.entries.get(id);
    return entry ? visit(entry.table, visitor) : fail(messages.tableGone);
  }

  /** Stops the clocks and stores the unfinished games. */
  close(): void {
    for (const { table } of this.entries.values()) table.close();
    if (this.saving || this.entries.size > 0) this.save();
    this.saves = false;
  }

  private seatsHeld({ token }: Player): number {
    const tables = [...this.entries.values()].map(({ table }) => table);
    return tables.filter((table) => table.seatOf(token) !== null && !table.summary.over).length;
  }

  private makeRoom(): boolean {
    for (const { table } of this.entries.values()) {
      if (this.entries.size >= this.most && isDeserted(table)) this.remove(table);
    }
    return this.entries.size < this.most;
  }

  private add(table: Table): void {
    const taken = new Set([...this.entries.values()].map(({ number }) => number));
    let number = 1;
    while (taken.has(number)) number++;
    const entry = { number, table };
    this.entries.set(table.summary.id, entry);
    // Those at the table are told first.
    table.subscribe(() => queueMicrotask(() => this.changed(entry)));
  }

  private remove(table: Table): void {
    this.entries.delete(table.summary.id);
    table.close();
  }

  private changed(entry: Entry): void {
    const { table } = entry;
    const { id } = table.summary;
    if (!this.entries.delete(id)) return;
    this.entries.set(id, entry);
    if (isDeserted(table) && !isUnfinished(table)) this.remove(table);
    this.saving ??= setTimeout(() => this.save(), SAVE_DELAY_MS).unref();
    for (const listener of [...this.listeners]) listener();
  }

  private save(): void {
    clearTimeout(this.saving);
    this.saving = undefined;
    const tables = [...this.entries.values()].flatMap(({ table }) =>
      isUnfinished(table) ? table.record : [],
    );
    const text = `${JSON.stringify({ format: FORMAT, version: VERSION, tables })}\n`;
    if (this.saves) this.shelf.change((disk) => disk.write(PATH, text));
  }
}

function isDeserted({ summary }: Table): boolean {
  return !summary.players.some((player) => player?.status === 'here');
}

function isUnfinished({ summary }: Table): boolean {
  return summary.ply > 0 && !summary.over;
}
