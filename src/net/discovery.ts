import { randomBytes } from 'node:crypto';
import type { EventEmitter } from 'node:events';
import { isIPv4 } from 'node:net';
import Bonjour from 'bonjour-service';
import type { Text } from '../core/text.js';
import { type Address, EVERY_INTERFACE, writeAddress } from './address.js';
import { type Found, probe } from './client.js';
import { messages } from './messages.js';
import { PROTOCOL, type Refusal, VERSION } from './protocol.js';
import { causeOf } from './wire.js';

const SWEEP_MS = 2000;
const MOST_LISTED = 50;

/** A host that speaks another version of the protocol. It is listed so that the player learns why not. */
export interface Foreign extends Refusal {
  readonly address: Address;
}

function multicast(trouble: (warning: Text) => void, options = {}): Bonjour {
  let told = false;
  const report = (error: NodeJS.ErrnoException): void => {
    if (!told) trouble(messages.noMulticast(causeOf(error)));
    told = true;
  };
  const bonjour = new Bonjour(options, report);
  // The callback hears only of failed replies. A socket that cannot bind would throw, and has no public handle.
  (bonjour as unknown as { server: { mdns: EventEmitter } }).server.mdns.on('error', report);
  return bonjour;
}

/** Announces a table as `_qiguan._tcp`, on the interface that it listens on. Returns the way to stop. */
export function announce(
  { host, port }: Address,
  game: string,
  trouble: (warning: Text) => void,
): () => Promise<void> {
  const oneInterface = host !== EVERY_INTERFACE && isIPv4(host);
  const bonjour = multicast(trouble, oneInterface ? { interface: host, bind: EVERY_INTERFACE } : {});
  // A random name needs no probe for a clash, which takes a second and prints to the console if it finds one.
  const name = `${PROTOCOL}-${randomBytes(6).toString('hex')}`;
  bonjour.publish({
    name,
    host: `${name}.local`,
    type: PROTOCOL,
    port,
    probe: false,
    txt: { version: VERSION, game },
  });
  return () => new Promise((resolve) => bonjour.unpublishAll(() => bonjour.destroy(() => resolve())));
}

/** The tables on the local network. A killed host stays announced, so only those that answer are listed. */
export class Finder {
  private readonly bonjour: Bonjour;
  private readonly answers = new Map<string, Found | Foreign>();
  private readonly probing = new Set<string>();
  private readonly sweeps = setInterval(() => this.sweep(), SWEEP_MS);
  private browser: Bonjour.Browser | undefined;
  private closed = false;

  constructor(
    private readonly changed: () => void,
    trouble: (warning: Text) => void,
  ) {
    this.bonjour = multicast(trouble);
    this.sweep();
  }

  get tables(): Found[] {
    const found = [...this.answers.values()].filter((answer) => 'table' in answer);
    return found.filter(({ table }, at) => found.findIndex((other) => other.table.id === table.id) === at);
  }

  get foreign(): Foreign[] {
    return [...this.answers.values()].filter((answer) => 'code' in answer);
  }

  close(): void {
    this.closed = true;
    clearInterval(this.sweeps);
    this.bonjour.destroy();
  }

  /** A browser asks just once, and keeps a service's first address for ever: so each sweep has a new one. */
  private sweep(): void {
    for (const { address } of this.answers.values()) this.check(address);
    this.browser?.stop();
    // `addresses` may be empty, or name other machines; the sender of the answer is the host.
    this.browser = this.bonjour.find({ type: PROTOCOL }, ({ referer, port }) => {
      const address = referer && port > 0 && { host: referer.address, port };
      const isNew = address && !this.answers.has(writeAddress(address));
      if (isNew && this.answers.size + this.probing.size < MOST_LISTED) this.check(address);
    });
  }

  private async check(address: Address): Promise<void> {
    const key = writeAddress(address);
    if (this.probing.has(key)) return;
    this.probing.add(key);
    const answer = await probe(address);
    this.probing.delete(key);
    if ('table' in answer || answer.code === 'version') this.answers.set(key, { ...answer, address });
    else this.answers.delete(key);
    if (!this.closed) this.changed();
  }
}
