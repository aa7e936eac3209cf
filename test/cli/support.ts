import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable, Writable } from 'node:stream';
import { onTestFinished } from 'vitest';
import type { Environment } from '../../src/cli/environment.js';
import { runCommand } from '../../src/cli/run.js';
import { inlineSearcher } from '../support/inline-searcher.js';

/** A keeper with room to walk, two pushes from a win. */
export const ROOM = '#######|#     #|#@ $ .#|#     #|#######';

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'qiguan-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function scratchFile(content: string | Uint8Array, name = 'levels.txt') {
  const path = join(scratchFolder(), name);
  writeFileSync(path, content);
  return path;
}

export function sink() {
  const stream = Object.assign(
    new Writable({
      write(chunk, _, done) {
        stream.text += chunk;
        done();
      },
    }),
    { text: '' },
  );
  return stream;
}

/** Runs a command line in this process. A string is split at spaces. With no store given, using one fails. */
export async function run(
  words: string | string[],
  script: string | Uint8Array[] = '',
  more: Partial<Environment> = {},
) {
  const [output, errors] = [sink(), sink()];
  const code = await runCommand(typeof words === 'string' ? words.split(' ').filter(Boolean) : words, {
    input: Readable.from(typeof script === 'string' ? [script] : script),
    output,
    errors,
    terminal: null,
    variables: {},
    signal: new AbortController().signal,
    store: () => Promise.reject(new Error('the store was opened')),
    searcher: async () => inlineSearcher(),
    ...more,
  });
  const lines = () =>
    output.text
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line));
  return { code, out: output.text, err: errors.text, lines, state: () => lines().at(-1) };
}

/** The final state of a script. */
export async function play(words: string | string[], script: string, more: Partial<Environment> = {}) {
  return (
    await run(typeof words === 'string' ? `${words} --json` : [...words, '--json'], script, more)
  ).state();
}
