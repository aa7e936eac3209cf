import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { kernelFolder, sourceDigest } from '../../scripts/kernel-sources.js';

const games = readdirSync('src/games').filter((game) => existsSync(kernelFolder(game)));

test.each(games)("%s's kernel was compiled from its present source", (game) => {
  const { source } = JSON.parse(readFileSync(`${kernelFolder(game)}/compiled.json`, 'utf8'));
  expect(source, `run: node scripts/build-kernel.js ${game}`).toBe(sourceDigest(game));
});
