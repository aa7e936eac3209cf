import type { Socket } from 'node:net';
import ssh2, { type Connection, type ParsedKey, type ServerConfig } from 'ssh2';
import type { Text } from '../core/text.js';
import { Allowance } from '../net/limits.js';
import type { House } from './house.js';
import type { Identity } from './identity.js';
import { FIXED_LIMITS } from './limits.js';
import { type Admits, answerLogin } from './login.js';
import { messages } from './messages.js';
import type { Lease } from './players.js';
import { type Caller, VisitorSession } from './session.js';

/** How long a client has to take its farewell and hang up. */
const PARTING_MS = 1500;

/** A little compressed input can be a great deal, and the large Diffie-Hellman groups block for seconds. */
const ALGORITHMS: ServerConfig['algorithms'] = {
  compress: ['none'],
  kex: ['curve25519-sha256', 'curve25519-sha256@libssh.org', 'ecdh-sha2-nistp256', 'ecdh-sha2-nistp384'],
};

/** What it takes to get in. */
export interface Door {
  readonly hostKey: ParsedKey;
  readonly admits?: Admits;
}

/** One client, from its first byte. ssh2 refuses every kind of forwarding, since nothing here listens for it. */
export class VisitorConnection {
  /** Settles when the socket is closed and the player's games are saved. */
  readonly closed: Promise<void>;
  private readonly sessions = new Set<VisitorSession>();
  private lease: Lease | null = null;
  private deadline: NodeJS.Timeout;
  private parting = false;

  constructor(
    private readonly socket: Socket,
    door: Door,
    private readonly house: House,
  ) {
    this.deadline = setTimeout(() => socket.destroy(), house.limits.loginMs);
    this.closed = new Promise((resolve) => socket.once('close', resolve)).then(() => this.clear());
    // A server of its own is the one way to learn which socket an ssh2 client is on.
    const config = { hostKeys: [{ key: door.hostKey }], algorithms: ALGORITHMS, ident: 'qiguan' };
    new ssh2.Server(config, (client) => this.greet(client, door)).injectSocket(socket);
    // ssh2 only half closes a socket after an error, and the client may never do the rest.
    socket.setNoDelay().once('finish', () => this.part());
    this.throttle();
  }

  /** Ends the player's commands, tells them why, and hangs up. */
  part(farewell?: Text): void {
    if (this.parting || this.socket.destroyed) return;
    this.parting = true;
    for (const session of this.sessions) session.end(farewell);
    clearTimeout(this.deadline);
    this.deadline = setTimeout(() => this.socket.destroy(), this.sessions.size > 0 ? PARTING_MS : 0);
  }

  private greet(client: Connection, { admits }: Door): void {
    let attempts = 0;
    let identity: Identity | undefined;
    client.on('error', () => this.part());
    client.on('authentication', (attempt) => {
      if (++attempts > FIXED_LIMITS.loginAttempts) client.end();
      else answerLogin(attempt, admits, (known) => (identity = known));
    });
    client.once('ready', () => (identity && !this.parting ? this.welcome(client, identity) : client.end()));
  }

  private welcome(client: Connection, identity: Identity): void {
    const { socket, house, sessions } = this;
    clearTimeout(this.deadline);
    this.deadline = setTimeout(() => this.part(messages.idle), house.limits.idleMs);
    this.lease = house.players.lease(identity);
    const caller: Caller = {
      ...{ socket, client, identity },
      lease: this.lease,
      inputTime: new Allowance(FIXED_LIMITS.inputMs),
      stirred: () => this.parting || this.deadline.refresh(),
    };
    client.on('session', (accept, reject) => {
      if (this.parting || sessions.size >= FIXED_LIMITS.sessionsPerConnection) return reject();
      const session: VisitorSession = new VisitorSession(accept(), caller, house, () =>
        sessions.delete(session),
      );
      sessions.add(session);
    });
  }

  /** Stops reading from a client that sends too fast, or that does not read the answers. */
  private throttle(): void {
    const { socket } = this;
    const bytes = new Allowance(FIXED_LIMITS.linkBytes);
    const regulate = (): void => {
      const { waitMs } = bytes;
      if (waitMs > 0) setTimeout(regulate, waitMs).unref();
      else if (socket.writableNeedDrain) socket.once('drain', regulate);
      if (waitMs > 0 || socket.writableNeedDrain) socket.pause();
      else socket.resume();
    };
    socket.on('data', ({ length }) => {
      bytes.spend(length);
      regulate();
    });
  }

  private async clear(): Promise<void> {
    this.parting = true;
    clearTimeout(this.deadline);
    for (const session of this.sessions) session.end();
    await Promise.all([...this.sessions].map(({ running }) => running));
    this.lease?.release();
  }
}
