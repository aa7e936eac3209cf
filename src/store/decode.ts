import { analyse } from 'chardet';

/** Enough to tell encodings apart; chardet takes seconds over megabytes. */
const SAMPLE_BYTES = 256 * 1024;

export function isEncoding(name: string): boolean {
  try {
    new TextDecoder(name);
    return true;
  } catch {
    return false;
  }
}

/** Text without a byte order mark, in the named encoding or else in the likeliest that can be decoded. */
export function decode(bytes: Uint8Array, encoding?: string): string {
  const name = encoding ?? analyse(sampleOf(bytes)).find(({ name }) => isEncoding(name))?.name;
  return new TextDecoder(name).decode(bytes);
}

/** ASCII tells no encoding from another, so a long run of it is passed over. */
function sampleOf(bytes: Uint8Array): Uint8Array {
  const start = Math.max(0, bytes.findIndex((byte) => byte > 0x7f) - SAMPLE_BYTES / 2);
  return bytes.subarray(start, start + SAMPLE_BYTES);
}
