/**
 * Tunes the Gomoku engine on its own games. Bundle it first, since tsx slows the search several times:
 *
 *   npx esbuild scripts/gomoku-tune.ts --bundle --platform=node --format=esm --outfile=tune.mjs
 *   node tune.mjs start WEIGHTS                        write untuned weights
 *   node tune.mjs play WEIGHTS GAMES COUNT NODES SEED  append self-play games to a file
 *   node tune.mjs fit WEIGHTS GAMES...                 fit the weights to the games, in place
 */
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { Random } from '../src/core/random.js';
import { SITUATIONS } from '../src/games/gomoku/engine/evaluate.js';
import { Patterns } from '../src/games/gomoku/engine/patterns.js';
import { Shape } from '../src/games/gomoku/engine/shapes.js';
import { Table } from '../src/games/gomoku/engine/table.js';
import { NEARNESSES, TERMS, termsOf, type Weights } from '../src/games/gomoku/engine/weights.js';
import { fit } from './gomoku/fit.js';
import { playGame, type Turn } from './gomoku/self-play.js';

const TABLE_BYTES = 2 ** 22;

/** A first guess at each shape's value, from `Shape.Foul` up. */
const GUESSES = [0, 0, 0, 0, 2, 4, 5, 6, 6, 8, 14, 18, 14, 40, 60];

function untuned(): Weights {
  const scaled = (factor: number): number[] => {
    const terms = new Array<number>(TERMS).fill(0);
    for (let a = Shape.Foul; a <= Shape.Five; a++) {
      for (let b = Shape.Foul; b <= a; b++) {
        const [first, second] = [GUESSES[a - 1], GUESSES[b - 1]];
        terms[termsOf(a, b, b, b)[0]] = Math.round(factor * (first + second + (first * second) / 4));
      }
    }
    return terms;
  };
  const zeros = (length: number): number[] => new Array<number>(length).fill(0);
  return {
    moverWorth: scaled(1.2),
    waiterWorth: scaled(0.8),
    situations: zeros(SITUATIONS),
    attack: scaled(4),
    defence: scaled(3),
    nearLast: zeros(NEARNESSES),
    nearOwn: zeros(NEARNESSES),
  };
}

function play(weights: Weights, [file, count, nodes, seed]: readonly string[]): void {
  const patterns = new Patterns('freestyle', weights);
  const table = new Table(TABLE_BYTES);
  const random = new Random(Number(seed));
  for (let game = 0; game < Number(count); game++) {
    appendFileSync(file, `${JSON.stringify(playGame(patterns, table, Number(nodes), random))}\n`);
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
  const old = readWeights();
  writeFileSync(
    weightsFile,
    JSON.stringify(fit(rest.flatMap(readGames), new Patterns('freestyle', old), old)),
  );
} else {
  console.error('usage: start WEIGHTS | play WEIGHTS GAMES COUNT NODES SEED | fit WEIGHTS GAMES...');
  process.exitCode = 2;
}
