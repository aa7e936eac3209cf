const HEX_DIGITS = 20;

/** A short name for some content, the same in every release. */
export function fingerprint(content: unknown): string {
  // Loaded here, since most first frames need no hash.
  const { createHash } = process.getBuiltinModule('node:crypto');
  return createHash('sha256').update(JSON.stringify(content)).digest('hex').slice(0, HEX_DIGITS);
}
