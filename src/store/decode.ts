import { detect } from 'jschardet';

/** What players' files come in. With more candidates, a few Chinese characters pass for Cyrillic or Korean. */
const CANDIDATES = ['utf-8', 'utf-16', 'gb18030', 'big5', 'windows-1252'];
const LINE_FEED = 0x0a;
const BIG_ENDIAN_MARK = 0xfe;

export function isEncoding(name: string): boolean {
  try {
    new TextDecoder(name);
    return true;
  } catch {
    return false;
  }
}

/** Text without a byte order mark, in the named encoding or else in the likeliest. */
export function decode(bytes: Uint8Array, encoding?: string): string {
  const name = encoding ?? detect(sampleOf(bytes), { detectEncodings: CANDIDATES }).encoding;
  // To TextDecoder, plain UTF-16 is little-endian whatever its mark says.
  const isBigEndian = name?.toLowerCase() === 'utf-16' && bytes[0] === BIG_ENDIAN_MARK;
  const decoder = new TextDecoder(isBigEndian ? 'utf-16be' : (name ?? 'utf-8'));
  // Unless it streams, Node 20 reads windows-1252 as Latin-1, which has no curly quotes.
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}

/** Leading lines of ASCII tell no encoding from another, and would drown out what does. */
function sampleOf(bytes: Uint8Array): Uint8Array {
  const telling = bytes.findIndex((byte) => byte > 0x7f);
  return bytes.subarray(telling < 0 ? bytes.length : bytes.lastIndexOf(LINE_FEED, telling) + 1);
}
