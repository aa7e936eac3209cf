import { emitKeypressEvents, type Interface, type Key as NodeKey } from 'node:readline';
import { PassThrough } from 'node:stream';

export interface Key {
  readonly type: 'key';
  /** A printable character as typed (`a`, `A`, `?`), or a name: `up`, `enter`, `space`, `ctrl+c`, `f1`. */
  readonly name: string;
  /** What the key types; empty if nothing. */
  readonly text: string;
  readonly shift: boolean;
}

/** A press of a mouse button or a turn of its wheel, at a cell counted from 0. */
export interface Mouse {
  readonly type: 'mouse';
  readonly button: 'left' | 'right' | 'wheel-up' | 'wheel-down';
  readonly x: number;
  readonly y: number;
}

export type Input = Key | Mouse;

const ESCAPE = '\x1b';
const CSI = '\x1b[';

/** Long enough for the halves of a split arrow to meet, short enough for Escape to feel immediate. */
const ESCAPE_TIMEOUT_MS = 100;
const LONGEST_SEQUENCE = 40;

/** The old mouse report, which terminals without SGR mouse send: CSI M and three bytes. */
const OLD_MOUSE = '\x1b[M';
const OLD_MOUSE_LENGTH = OLD_MOUSE.length + 3;
const OLD_MOUSE_OFFSET = 32;
const MOUSE_MODIFIERS = 0b11100;
const BUTTONS: Readonly<Record<number, Mouse['button']>> = {
  0: 'left',
  2: 'right',
  64: 'wheel-up',
  65: 'wheel-down',
};

export function namedKey(name: string, shift = false): Key {
  return { type: 'key', name, text: '', shift };
}

/** Turns a terminal's bytes into keys and clicks, however they are split or run together. */
export class InputDecoder {
  private readonly bytes = new PassThrough();
  /** A control sequence that Node gave up on part of the way through. */
  private unfinished = '';
  private afterReturn = false;

  constructor(private readonly emit: (input: Input) => void) {
    emitKeypressEvents(this.bytes, { escapeCodeTimeout: ESCAPE_TIMEOUT_MS } as unknown as Interface);
    this.bytes.on('keypress', (_: unknown, key: NodeKey) => this.keypress(key));
  }

  write(chunk: Buffer | string): void {
    this.bytes.emit('data', chunk);
  }

  private keypress(key: NodeKey): void {
    let sequence = key.sequence ?? '';
    const completesLine = this.afterReturn && sequence === '\n';
    this.afterReturn = sequence.endsWith('\r');
    if (completesLine) return;
    if (this.unfinished && this.continueSequence(sequence)) return;
    // Alt is not used, so an Escape before another key is a key of its own.
    while (sequence.startsWith(ESCAPE) && !/^[[O]./s.test(sequence.slice(1))) {
      this.emit(namedKey('escape'));
      sequence = sequence.slice(1);
    }
    if (sequence.startsWith(ESCAPE)) this.escapeSequence(sequence, key);
    else if (sequence) this.character(sequence);
  }

  private escapeSequence(sequence: string, { name, shift }: NodeKey): void {
    const last = sequence.slice(-1);
    if (last < ' ') this.keypress({ sequence: last });
    else if (sequence === `${ESCAPE}OM`) this.emit(namedKey('enter'));
    else if (name && name !== 'undefined') this.emit(namedKey(name, shift));
    else if (sequence === OLD_MOUSE || (sequence.startsWith(CSI) && last < '@')) this.unfinished = sequence;
  }

  /** False if the text does not belong to the unfinished sequence, which is then dropped. */
  private continueSequence(text: string): boolean {
    const sequence = this.unfinished + text;
    this.unfinished = '';
    if (text < ' ' || sequence.length > LONGEST_SEQUENCE) return false;
    if (sequence.startsWith(OLD_MOUSE)) {
      if (sequence.length < OLD_MOUSE_LENGTH) this.unfinished = sequence;
      else this.mouse([...sequence.slice(-3)].map((byte) => byte.charCodeAt(0) - OLD_MOUSE_OFFSET));
    } else if (text < '@') this.unfinished = sequence;
    else this.mouse(/^<(\d+);(\d+);(\d+)M$/.exec(sequence.slice(CSI.length))?.slice(1).map(Number) ?? []);
    return true;
  }

  private mouse([code, column, row]: readonly number[]): void {
    const button = BUTTONS[code & ~MOUSE_MODIFIERS];
    if (button && row) this.emit({ type: 'mouse', button, x: column - 1, y: row - 1 });
  }

  private character(text: string): void {
    if (text === '\r' || text === '\n') this.emit(namedKey('enter'));
    else if (text === '\t') this.emit(namedKey('tab'));
    else if (text === '\b' || text === '\x7f') this.emit(namedKey('backspace'));
    else if (text < ' ') this.emit(namedKey(`ctrl+${String.fromCharCode(text.charCodeAt(0) + 96)}`));
    else if (!/\p{Cc}/u.test(text)) {
      this.emit({ type: 'key', name: text === ' ' ? 'space' : text, text, shift: false });
    }
  }
}
