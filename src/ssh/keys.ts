import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import ssh2, { type ParsedKey } from 'ssh2';
import { fail, ok, type Result } from '../core/result.js';
import { printable, type Text } from '../core/text.js';
import { decode } from '../store/decode.js';
import { messages as stored } from '../store/messages.js';
import { causeOf } from '../store/system-error.js';
import { messages } from './messages.js';

const KEY_TYPE = /^(?:ssh-ed25519|ssh-rsa|ecdsa-sha2-nistp(?:256|384|521))$/;

/** Null for a type that is not supported, such as a certificate. */
export function publicKeyOf(type: string, base64: string): ParsedKey | null {
  const key = KEY_TYPE.test(type) ? ssh2.utils.parseKey(`${type} ${base64}`) : null;
  return key instanceof Error ? null : key;
}

/** What OpenSSH's fingerprint is made of. */
export function digestOf(blob: Buffer): Buffer {
  return createHash('sha256').update(blob).digest();
}

/** As `ssh-keygen -l` prints it. */
export function fingerprintOf(key: ParsedKey): string {
  return `SHA256:${digestOf(key.getPublicSSH()).toString('base64').replace(/=+$/, '')}`;
}

export interface AuthorizedKeys {
  readonly bytes: Buffer;
  readonly fingerprints: ReadonlySet<string>;
  readonly skipped: readonly Text[];
}

/**
 * Returns `known` if the file is unchanged. A key with options is skipped, since admitting it would ignore a
 * restriction such as `from=`.
 */
export function readAuthorizedKeys(path: string, known?: AuthorizedKeys): Result<AuthorizedKeys> {
  let bytes: Buffer;
  try {
    bytes = readFileSync(path);
  } catch (error) {
    return fail(stored.cannotRead(printable(path), causeOf(error)));
  }
  if (known?.bytes.equals(bytes)) return ok(known);
  const fingerprints = new Set<string>();
  const skipped: Text[] = [];
  for (const [index, line] of decode(bytes)
    .split(/\r\n?|\n/)
    .entries()) {
    const [type, base64 = ''] = line.trim().split(/\s+/, 2);
    if (type === '' || type.startsWith('#')) continue;
    const key = publicKeyOf(type, base64);
    if (key) fingerprints.add(fingerprintOf(key));
    else skipped.push(messages.keySkipped(printable(path), index + 1));
  }
  return ok({ bytes, fingerprints, skipped });
}
