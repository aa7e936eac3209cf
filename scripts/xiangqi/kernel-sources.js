import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** From the repository's root, where npm runs its scripts. */
export const KERNEL = 'src/games/xiangqi/engine/kernel';

/** Changes whenever the kernel's source does, whatever its line ends. */
export function sourceDigest() {
  const names = readdirSync(KERNEL, { recursive: true, encoding: 'utf8' }).filter((name) =>
    name.endsWith('.ts'),
  );
  const texts = names.map((name) => readFileSync(join(KERNEL, name), 'utf8').replaceAll('\r\n', '\n'));
  return createHash('sha256').update(texts.sort().join('')).digest('hex');
}
