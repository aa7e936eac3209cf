import { glyphWidth } from '../terminal/cells.js';

/** Who is playing. */
export interface Identity {
  /** The SHA-256 of the player's public key in hexadecimal, or null for a guest. */
  readonly key: string | null;
  /** What others see: the login name, `#`, and the start of the key's fingerprint. */
  readonly name: string;
}

export const GUEST = 'guest';

const NAME_COLUMNS = 10;
/** 48 bits: too many to search for a key that has another's tag. */
const TAG_LENGTH = 8;

/** Anyone may give any login name, so it keeps only letters and digits, and can hold no tag of its own. */
export function identityOf(login: string, digest: Buffer | null): Identity {
  let columns = 0;
  const letters = login.slice(0, 100).match(/[\p{L}\p{N}_.-]/gu) ?? [];
  const name = letters.filter((letter) => {
    columns += Math.max(1, glyphWidth(letter));
    return columns <= NAME_COLUMNS && glyphWidth(letter) > 0;
  });
  const tag = digest?.toString('base64').slice(0, TAG_LENGTH) ?? GUEST;
  return { key: digest?.toString('hex') ?? null, name: `${name.join('') || 'player'}#${tag}` };
}
