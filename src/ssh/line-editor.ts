import { StringDecoder } from 'node:string_decoder';
import { stripVTControlCharacters } from 'node:util';
import { printable } from '../core/text.js';
import { textWidth } from '../terminal/cells.js';
import { FIXED_LIMITS } from './limits.js';

const END_OF_FILE = '\x04';
const KILL_LINE = '\x15';
const BELL = '\x07';

/** A terminal's cooked mode, which the kernel would supply: echo, Backspace, Ctrl-U and Ctrl-D. */
export class LineEditor {
  private readonly decoder = new StringDecoder();
  private line: string[] = [];
  private afterReturn = false;

  constructor(private readonly echo: (text: string) => void) {}

  /** The lines that these keys complete, or null at the end of input. */
  type(keys: Buffer): string | null {
    let lines = '';
    let shown = '';
    for (const key of stripVTControlCharacters(this.decoder.write(keys))) {
      const endsLine = key === '\r' || (key === '\n' && !this.afterReturn);
      this.afterReturn = key === '\r';
      if (key === END_OF_FILE && this.line.length === 0 && !lines) return null;
      shown += endsLine ? '\n' : this.edit(key);
      if (endsLine) lines += `${this.line.splice(0).join('')}\n`;
    }
    this.echo(shown);
    return lines;
  }

  /** Returns the echo. */
  private edit(key: string): string {
    const erase = (from: number): string => '\b \b'.repeat(textWidth(this.line.splice(from).join('')));
    if (key === '\b' || key === '\x7f') return erase(-1);
    if (key === KILL_LINE) return erase(0);
    const letter = key === '\n' ? '' : printable(key);
    if (this.line.length >= FIXED_LIMITS.typedLine) return BELL;
    if (letter) this.line.push(letter);
    return letter;
  }
}
