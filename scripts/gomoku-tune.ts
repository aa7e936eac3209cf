/**
 * Tunes the Gomoku engine on its own games. Bundle it first, since tsx slows the fit several times:
 *
 *   npx esbuild scripts/gomoku-tune.ts --bundle --platform=node --format=esm --outfile=tune.mjs
 *   node tune.mjs start WEIGHTS                        write untuned weights
 *   node tune.mjs play WEIGHTS GAMES COUNT NODES SEED  append self-play games to a file
 *   node tune.mjs fit WEIGHTS GAMES...                 fit the weights to the games, in place
 */
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { Random } from '../src/core/random.js';
import { Machine } from '../src/games/gomoku/engine/machine.js';
import type { Weights } from '../src/games/gomoku/engine/weights.js';
import { fitWeights } from './gomoku/fit.js';
import { playGame, type Turn } from './gomoku/self-play.js';
import { untuned } from './gomoku/untuned.js';

function play(weights: Weights, [file, count, nodes, seed]: readonly string[]): void {
  const machine = new Machine(weights);
  const random = new Random(Number(seed));
  for (let game = 0; game < Number(count); game++) {
    appendFileSync(file, `${JSON.stringify(playGame(machine, Number(nodes), random))}\n`);
  }
}

function readGames(file: string): Turn[][] {
  return readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

const [command, weightsFile, ...rest] = process.argv.slice(2);
const readWeights = (): Weights => JSON.parse(readFileSync(weightsFile, 'utf8'));
if (command === 'start') {
  writeFileSync(weightsFile, JSON.stringify(untuned()));
} else if (command === 'play' && rest.length === 4) {
  play(readWeights(), rest);
} else if (command === 'fit' && rest.length > 0) {
  writeFileSync(weightsFile, JSON.stringify(fitWeights(rest.flatMap(readGames), readWeights())));
} else {
  console.error('usage: start WEIGHTS | play WEIGHTS GAMES COUNT NODES SEED | fit WEIGHTS GAMES...');
  process.exitCode = 2;
}
