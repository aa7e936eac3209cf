import type { Seat } from '../core/game.js';
import { ok, type Result } from '../core/result.js';
import { EVERY_INTERFACE, reachableAt } from './address.js';
import { announce } from './discovery.js';
import { USUAL_PORT } from './limits.js';
import { type Mirror, visit } from './mirror.js';
import type { Terms } from './protocol.js';
import { serveTable, type TableServer } from './server.js';
import type { Hosted, Keeping } from './stored.js';
import { newToken, Table, type Visitor } from './table.js';

/** How a table is offered. What is left out is the usual, or for a resumed table what it was before. */
export interface Offer {
  readonly host?: string;
  readonly port?: number;
  readonly code?: string;
  readonly announce?: boolean;
}

type Offered = Omit<Hosted, 'table'>;

/** A table on this machine with its host seated: listening, announced, and stored after every move. */
export class Hosting {
  private readonly stopAnnouncing: (() => Promise<unknown>) | null;
  private readonly stopKeeping: () => void;
  private closing: Promise<unknown> | null = null;
  private kept = '';

  private constructor(
    readonly mirror: Mirror,
    private readonly table: Table,
    private readonly server: TableServer,
    private readonly offered: Offered,
    private readonly keeping: Keeping,
  ) {
    this.stopAnnouncing = offered.announce
      ? announce(server.address, mirror.terms.game, (warning) => keeping.warn(warning))
      : null;
    this.stopKeeping = table.subscribe(() => this.keep());
  }

  static async open(
    terms: Terms,
    player: { name: string; seat: Seat },
    offer: Offer,
    keeping: Keeping,
  ): Promise<Result<Hosting>> {
    const table = Table.open(terms);
    if (!table.ok) return table;
    const usual = { token: newToken(), host: EVERY_INTERFACE, port: USUAL_PORT, code: null, announce: true };
    const offered = amend(usual, offer);
    const hosting = await Hosting.start(table.value, player, offered, keeping);
    if (hosting.ok || offer.port !== undefined) return hosting;
    const elsewhere = await Hosting.start(table.value, player, { ...offered, port: 0 }, keeping);
    return elsewhere.ok ? elsewhere : hosting;
  }

  /** It keeps to its port: the opponent is trying there, and a host that still runs there must not get a twin. */
  static async resume(
    hosted: Hosted,
    name: string,
    offer: Offer,
    keeping: Keeping,
  ): Promise<Result<Hosting>> {
    const table = Table.restore(hosted.table);
    return table.ok ? Hosting.start(table.value, { name }, amend(hosted, offer), keeping) : table;
  }

  private static async start(
    table: Table,
    player: Visitor,
    offered: Offered,
    keeping: Keeping,
  ): Promise<Result<Hosting>> {
    const { host, port, code, token } = offered;
    const server = await serveTable(table, { host, port }, code);
    if (!server.ok) return server;
    const mirror = visit(table, { ...player, token });
    if (mirror.ok)
      return ok(
        new Hosting(
          mirror.value,
          table,
          server.value,
          { ...offered, port: server.value.address.port },
          keeping,
        ),
      );
    await server.value.close();
    return mirror;
  }

  get addresses(): string[] {
    return reachableAt(this.server.address);
  }

  get announced(): boolean {
    return this.offered.announce;
  }

  get code(): string | null {
    return this.offered.code;
  }

  /** An unfinished game stays stored. With `forNow` nobody is told, so they wait for it to be resumed. */
  async close(forNow: boolean): Promise<void> {
    this.closing ??= this.shut(forNow && this.resumable);
    await this.closing;
  }

  private get resumable(): boolean {
    const { players, over } = this.table.summary;
    return !over && !players.includes(null);
  }

  private shut(quietly: boolean): Promise<unknown> {
    const { table, keeping } = this;
    this.stopKeeping();
    if (this.resumable) keeping.keepTable({ ...this.offered, table: table.record });
    else keeping.forgetTable(table.summary.id);
    if (!quietly) table.close();
    const closed = Promise.all([this.server.close(), this.stopAnnouncing?.()]);
    table.close();
    return closed;
  }

  /** Written only when the game or the seats have changed, however often spectators come and go. */
  private keep(): void {
    const { record } = this.table;
    const version = JSON.stringify([record.state, record.players]);
    if (version === this.kept) return;
    this.kept = version;
    if (record.players.includes(null)) this.keeping.forgetTable(record.id);
    else this.keeping.keepTable({ ...this.offered, table: record });
  }
}

function amend({ token, host, port, code, announce: announced }: Offered, offer: Offer): Offered {
  return {
    token,
    host: offer.host ?? host,
    port: offer.port ?? port,
    code: offer.code ?? code,
    announce: offer.announce ?? announced,
  };
}
