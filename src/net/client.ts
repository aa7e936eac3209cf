import { connect } from 'node:net';
import * as v from 'valibot';
import { type Address, writeAddress } from './address.js';
import { LINK_LIMITS, type LinkLimits } from './limits.js';
import { messages } from './messages.js';
import { Mirror } from './mirror.js';
import {
  fromHost,
  type Greeting,
  type Hello,
  type Notice,
  type Refusal,
  type Request,
  VERSION,
  versioned,
} from './protocol.js';
import { refusal } from './referee.js';
import { malformed, Wire } from './wire.js';

/** A table that has answered at an address. */
export interface Found extends Greeting {
  readonly address: Address;
}

export type Credentials = Pick<Hello, 'name' | 'token' | 'code'>;

interface CallEvents {
  greeted(greeting: Greeting): void;
  notice?(notice: Notice): void;
  ended(why: Refusal): void;
}

/** After these the link is worth trying again. */
const PASSING = ['unreachable', 'busy', 'rate', 'hello-first'];

/** One connection to a host. */
function call(address: Address, limits: LinkLimits, events: CallEvents): Wire {
  const where = writeAddress(address);
  let greeted = false;
  const end = (why: Refusal): void => {
    wire.close();
    events.ended(why);
  };
  const garbled = ({ code, reason }: Refusal): void =>
    end({ code, reason: greeted ? messages.brokenTable(reason) : messages.notAHost(where) });
  const message = (value: unknown): void => {
    const parsed = v.safeParse(fromHost, value);
    if (v.is(versioned, value) && value.type === 'greeting' && value.version !== VERSION) {
      end({ code: 'version', reason: messages.otherVersion(value.version, VERSION) });
    } else if (!parsed.success) {
      // A kind of message from a later release is passed over.
      if (!greeted || parsed.issues[0].type !== 'variant') garbled(malformed(parsed.issues));
    } else if (parsed.output.type === 'closed') end(parsed.output);
    else if (parsed.output.type === 'greeting') {
      if (!greeted) events.greeted(parsed.output);
      greeted = true;
    } else if (parsed.output.type !== 'pong') events.notice?.(parsed.output);
  };
  const wire = new Wire(
    connect(address),
    { ...limits, lineBytes: limits.noticeBytes },
    {
      message,
      garbled,
      lost: (cause) => end({ code: 'unreachable', reason: messages.cannotReach(where, cause) }),
    },
  );
  return wire;
}

/** Reads a host's greeting, and hangs up. */
export function probe(address: Address, limits = LINK_LIMITS): Promise<Found | Refusal> {
  return new Promise((resolve) => {
    const end = (answer: Found | Refusal): void => {
      clearTimeout(due);
      wire.close();
      resolve(answer);
    };
    const wire = call(address, limits, { greeted: (greeting) => end({ ...greeting, address }), ended: end });
    const due = setTimeout(() => end(unanswered(address)), limits.helloMs);
  });
}

/** Takes a place at the table. Until the mirror is closed, a link that drops is made again. */
export function joinTable(
  found: Found,
  credentials: Credentials,
  limits = LINK_LIMITS,
): Promise<Mirror | Refusal> {
  return new Promise((resolve) => new Link(found, credentials, limits, resolve).dial());
}

function unanswered(address: Address): Refusal {
  return {
    code: 'unreachable',
    reason: messages.cannotReach(writeAddress(address), messages.causes.ETIMEDOUT),
  };
}

/** A joiner's place at a table, over one connection after another. */
class Link {
  private wire: Wire | null = null;
  private mirror: Mirror | null = null;
  private welcome: Extract<Notice, { type: 'welcome' }> | null = null;
  /** The pings while connected, and the next attempt while not. */
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly found: Found,
    private readonly credentials: Credentials,
    private readonly limits: LinkLimits,
    private readonly opened: (answer: Mirror | Refusal) => void,
  ) {}

  dial(): void {
    this.wire = call(this.found.address, this.limits, {
      greeted: ({ table }) =>
        table.id === this.found.table.id ? this.sayHello() : this.ended(refusal('gone')),
      notice: (notice) => this.receive(notice),
      ended: (why) => this.ended(why),
    });
  }

  request(request: Request): void {
    this.wire?.send(request);
  }

  detach(): void {
    clearTimeout(this.timer);
    this.wire?.close();
  }

  private sayHello(): void {
    this.wire?.send({ type: 'hello', version: VERSION, ...this.credentials });
    this.timer = setInterval(() => this.wire?.send({ type: 'ping' }), this.limits.pingMs);
  }

  private receive(notice: Notice): void {
    if (this.mirror) this.mirror.receive(notice);
    else if (notice.type === 'welcome') this.welcome = notice;
    else if (notice.type === 'refused') this.ended(notice);
    else if (notice.type === 'state' && this.welcome) {
      const mirror = Mirror.open(this.welcome, notice, this);
      if (mirror.ok) this.mirror = mirror.value;
      if (mirror.ok) this.opened(mirror.value);
      else this.ended({ code: 'malformed', reason: mirror.error.text });
    }
  }

  private ended(why: Refusal): void {
    this.detach();
    if (!this.mirror) this.opened(why);
    else if (!PASSING.includes(why.code)) this.mirror.close(why);
    else {
      this.timer = setTimeout(() => this.dial(), this.limits.retryMs);
      this.mirror.dropped();
    }
  }
}
