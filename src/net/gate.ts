import { Allowance, type LinkLimits, type Rate } from './limits.js';
import type { Refusal } from './protocol.js';
import { refusal } from './referee.js';

const MOST_ADDRESSES = 1024;

/** An allowance for each address. The oldest is forgotten when there are too many. */
class Allowances {
  private readonly known = new Map<string, Allowance>();

  constructor(private readonly rate: Rate) {}

  of(address: string): Allowance {
    const allowance = this.known.get(address) ?? new Allowance(this.rate);
    this.known.set(address, allowance);
    const [oldest] = this.known.keys();
    if (this.known.size > MOST_ADDRESSES) this.known.delete(oldest);
    return allowance;
  }
}

/** Counts a host's connections, and the guesses at its join code. */
export class Gate {
  private readonly open: string[] = [];
  private readonly arrivals: Allowances;
  private readonly guesses: Allowances;
  private readonly allGuesses: Allowance;

  constructor(
    private readonly code: string | null,
    private readonly limits: LinkLimits,
  ) {
    this.arrivals = new Allowances(limits.connectionRate);
    this.guesses = new Allowances(limits.guessRate);
    this.allGuesses = new Allowance(limits.allGuessRate);
  }

  get locked(): boolean {
    return this.code !== null;
  }

  /** If true, `exit` must follow. */
  enter(address: string): boolean {
    const { open, limits } = this;
    const fromThere = open.filter((each) => each === address).length;
    if (open.length >= limits.connections || fromThere >= limits.connectionsPerAddress) return false;
    if (!this.arrivals.of(address).take()) return false;
    open.push(address);
    return true;
  }

  exit(address: string): void {
    this.open.splice(this.open.indexOf(address), 1);
  }

  /** Once the guesses are used up even the right code is refused, or guessing could simply go on. */
  checkCode(address: string, given = ''): Refusal | null {
    if (this.code === null) return null;
    if (fold(given) === '') return refusal('code-needed');
    const allowances = [this.guesses.of(address), this.allGuesses];
    if (allowances.some(({ left }) => left < 1)) return refusal('guesses');
    if (fold(given) === fold(this.code)) return null;
    for (const allowance of allowances) allowance.take();
    return refusal('wrong-code');
  }
}

function fold(code: string): string {
  return code.normalize('NFKC').trim().toLowerCase();
}
