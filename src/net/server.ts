import { once } from 'node:events';
import { type AddressInfo, createServer, type Socket } from 'node:net';
import * as v from 'valibot';
import { fail, ok, type Result } from '../core/result.js';
import { excerpt } from '../core/text.js';
import { type Address, writeAddress } from './address.js';
import { Gate } from './gate.js';
import { Allowance, LINK_LIMITS, type LinkLimits } from './limits.js';
import { messages } from './messages.js';
import {
  fromJoiner,
  type Hello,
  type Notice,
  PROTOCOL,
  type Refusal,
  VERSION,
  versioned,
} from './protocol.js';
import { refusal } from './referee.js';
import type { Place, Table } from './table.js';
import { causeOf, malformed, Wire } from './wire.js';

export interface TableServer {
  readonly address: Address;
  /** Drops every link without a word, so that joiners go on trying. */
  close(): Promise<void>;
}

/** Opens a table to TCP connections. */
export async function serveTable(
  table: Table,
  wanted: Address,
  code: string | null,
  limits = LINK_LIMITS,
): Promise<Result<TableServer>> {
  const gate = new Gate(code, limits);
  const callers = new Set<Caller>();
  const server = createServer((socket) => {
    const caller = new Caller(socket, table, gate, limits);
    callers.add(caller);
    socket.on('close', () => callers.delete(caller));
  });
  // Beyond those let in, as many again may be in the course of being told that there is no room.
  server.maxConnections = 2 * limits.connections;
  const error: NodeJS.ErrnoException | null = await once(server.listen(wanted), 'listening').then(
    () => null,
    (cause) => cause,
  );
  if (error) return fail(messages.cannotListen(excerpt(writeAddress(wanted)), causeOf(error)));
  // A connection that could not be accepted is only that caller's loss.
  server.on('error', () => {});
  const { address: host, port } = server.address() as AddressInfo;
  const close = (): Promise<void> =>
    new Promise((resolve) => {
      server.close(() => resolve());
      for (const caller of callers) caller.hangUp();
    });
  return ok({ address: { host, port }, close });
}

/** One connection, from the greeting to its place at the table. */
class Caller {
  private readonly wire: Wire;
  private readonly address: string;
  private readonly allowance: Allowance;
  private readonly helloDue: NodeJS.Timeout;
  private counted: boolean;
  private place: Place | null = null;

  constructor(
    socket: Socket,
    private readonly table: Table,
    private readonly gate: Gate,
    limits: LinkLimits,
  ) {
    this.address = socket.remoteAddress ?? '';
    this.allowance = new Allowance(limits.requestRate);
    this.wire = new Wire(
      socket,
      { ...limits, lineBytes: limits.requestBytes },
      {
        message: (value) => this.withinRate() && this.receive(value),
        garbled: (why) => this.withinRate() && this.refuse(why),
        lost: () => this.hangUp(),
      },
    );
    this.helloDue = setTimeout(() => this.dismiss(refusal('hello-first')), limits.helloMs);
    this.counted = gate.enter(this.address);
    const greeting = { type: 'greeting', protocol: PROTOCOL, version: VERSION };
    if (this.counted) this.wire.send({ ...greeting, table: table.summary, locked: gate.locked });
    else this.dismiss(refusal('busy'));
  }

  hangUp(): void {
    clearTimeout(this.helloDue);
    this.wire.close();
    if (this.counted) this.gate.exit(this.address);
    this.counted = false;
    this.place?.detach();
  }

  private withinRate(): boolean {
    const allowed = this.allowance.take();
    if (!allowed) this.dismiss(refusal('rate'));
    return allowed;
  }

  private receive(value: unknown): void {
    const parsed = v.safeParse(fromJoiner, value);
    if (v.is(versioned, value) && value.type === 'hello' && value.version !== VERSION) {
      this.dismiss({ code: 'version', reason: messages.otherVersion(VERSION, value.version) });
    } else if (!parsed.success) this.refuse(malformed(parsed.issues));
    else if (parsed.output.type === 'ping') this.wire.send({ type: 'pong' });
    else if (parsed.output.type === 'hello' && !this.place) this.admit(parsed.output);
    else if (parsed.output.type !== 'hello' && this.place) this.place.request(parsed.output);
    else this.refuse(refusal('hello-first'));
  }

  private admit({ name, token, code }: Hello): void {
    const returning = token !== undefined && this.table.seatOf(token) !== null;
    const barred = returning ? null : this.gate.checkCode(this.address, code);
    const place = barred ?? this.table.attach({ name, token }, (notice) => this.tell(notice));
    clearTimeout(this.helloDue);
    if ('code' in place) this.dismiss(place);
    else this.place = place;
  }

  private tell(notice: Notice): void {
    this.wire.send(notice);
    if (notice.type === 'closed') this.hangUp();
  }

  private refuse(why: Refusal): void {
    this.tell({ type: 'refused', ...why });
  }

  private dismiss(why: Refusal): void {
    this.tell({ type: 'closed', ...why });
  }
}
