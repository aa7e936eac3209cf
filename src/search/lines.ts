import { StringDecoder } from 'node:string_decoder';

/** Long enough for a `position` command with thousands of moves. */
export const MAX_LINE_LENGTH = 65_536;

/** Cuts a protocol's stream into lines, ended by CR, LF or both, holding no more than one line's worth. */
export class LineSplitter {
  private readonly decoder = new StringDecoder();
  private partial = '';

  /** The lines that this chunk completes, trimmed and without the blank ones. Null if one is too long. */
  push(chunk: Uint8Array | string): string[] | null {
    const lines = (typeof chunk === 'string' ? chunk : this.decoder.write(Buffer.from(chunk))).split(
      /[\r\n]/,
    );
    lines[0] = this.partial + lines[0];
    if (lines.some((line) => line.length > MAX_LINE_LENGTH)) return null;
    this.partial = lines.pop() ?? '';
    return lines.map((line) => line.trim()).filter(Boolean);
  }
}

export function wordsOf(line: string): string[] {
  return line.split(/\s+/);
}

/** The whole number that follows `key`, as in `depth 12`. */
export function numberAfter(words: readonly string[], key: string): number | undefined {
  const word = words.includes(key) ? (words[words.indexOf(key) + 1] ?? '') : '';
  return /^[+-]?\d{1,15}$/.test(word) ? Number(word) : undefined;
}
