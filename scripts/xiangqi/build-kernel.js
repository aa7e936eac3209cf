// Compiles the engine's kernel to Wasm, kept as base64 in compiled.json so that any bundler can carry it.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import asc from 'assemblyscript/asc';
import { KERNEL, sourceDigest } from './kernel-sources.js';

const FLAGS = '-O3 --runtime stub --noAssert --uncheckedBehavior always --use abort= --enable simd';

const { error } = await asc.main(
  [`${KERNEL}/index.ts`, '--outFile', 'kernel.wasm', ...FLAGS.split(' '), ...process.argv.slice(2)],
  {
    stderr: process.stderr,
    readFile(name) {
      // The compiler adds `.ts` to the `.js` that every import here ends in.
      const path = name.replace(/\.js\.ts$/, '.ts');
      return existsSync(path) ? readFileSync(path, 'utf8') : null;
    },
    writeFile(_name, contents) {
      const compiled = { source: sourceDigest(), wasm: Buffer.from(contents).toString('base64') };
      writeFileSync(`${KERNEL}/compiled.json`, `${JSON.stringify(compiled, null, 2)}\n`);
    },
  },
);
if (error) process.exitCode = 1;
