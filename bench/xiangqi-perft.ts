// npx tsx bench/xiangqi-perft.ts [FAIRY_STOCKFISH]    counts every reference move tree at its full depth
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { must } from '../src/core/result.js';
import { rules } from '../src/games/xiangqi/rules.js';
import trees from '../test/fixtures/reference/xiangqi-perft.json' with { type: 'json' };
import { bundled, compare } from './timing.js';

const { perft } = await bundled<typeof import('../src/games/xiangqi/engine/perft.js')>(
  'games/xiangqi/engine/perft.ts',
);
const [peer] = process.argv.slice(2);

function timed<T>(job: () => T): { result: T; ms: number } {
  const began = performance.now();
  return { result: job(), ms: performance.now() - began };
}

function askPeer(commands: readonly string[]): string {
  const input = ['uci', 'setoption name UCI_Variant value xiangqi', ...commands, 'quit', ''].join('\n');
  return execFileSync(peer, { input, encoding: 'utf8' });
}

const deepest = trees.map(({ nodes }) => nodes[nodes.length - 1]);
const leaves = deepest.reduce((sum, count) => sum + count);
const states = trees.map(({ fen }) => must(rules.start({ position: fen })));
const ours = timed(() =>
  trees.map(({ nodes }, index) => nodes.map((_, depth) => perft(states[index], depth + 1))),
);
assert.deepEqual(
  ours.result,
  trees.map(({ nodes }) => nodes),
);
console.log(
  `${trees.length} trees exact at every depth: ${(leaves / ours.ms / 1000).toFixed(1)} million leaves a second`,
);

if (peer === undefined) console.log('Fairy-Stockfish is skipped: give its path to compare.');
else {
  const startUp = timed(() => askPeer([])).ms;
  const theirs = timed(() =>
    askPeer(trees.flatMap(({ fen, nodes }) => [`position fen ${fen}`, `go perft ${nodes.length}`])),
  );
  assert.deepEqual(
    [...theirs.result.matchAll(/Nodes searched: (\d+)/g)].map(([, count]) => Number(count)),
    deepest,
  );
  compare(`${leaves} leaves`, ours.ms, 'Fairy-Stockfish', theirs.ms - startUp, 1);
}
