import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { writeFileSync } from 'atomically';
import ssh2, { type ParsedKey } from 'ssh2';
import { fail, ok, type Result } from '../core/result.js';
import { printable } from '../core/text.js';
import { causeOf } from '../store/system-error.js';
import { messages } from './messages.js';

/** The key in the file, which is made at first use. A file that will not do is never replaced. */
export function hostKeyAt(path: string): Result<ParsedKey> {
  try {
    if (!existsSync(path)) {
      mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
      writeFileSync(path, newPrivateKey(), { mode: 0o600, timeout: 0 });
    }
    const key = workingKey(readFileSync(path, 'utf8'));
    return key ? ok(key) : fail(messages.badHostKey(printable(path)));
  } catch (error) {
    return fail(messages.noHostKey(printable(path), causeOf(error)));
  }
}

/** ssh2 drops the first byte of a public key if it is 0, and cannot then read what it wrote. */
export function newPrivateKey(): string {
  for (;;) {
    const text = ssh2.utils.generateKeyPairSync('ed25519').private;
    if (workingKey(text)) return text;
  }
}

function workingKey(text: string): ParsedKey | null {
  const key = ssh2.utils.parseKey(text);
  if (key instanceof Error || !key?.isPrivateKey()) return null;
  const sample = Buffer.from('qiguan');
  return key.verify(sample, key.sign(sample)) === true ? key : null;
}
