import assert from 'node:assert/strict';
import peer from '@sbj42/maze-generator';
import backtrack from '@sbj42/maze-generator-backtrack';
import { must } from '../src/core/result.js';
import { Session } from '../src/core/session.js';
import { startOf, writePosition } from '../src/games/maze/position.js';
import { rules } from '../src/games/maze/rules.js';
import { bundled, compare, medianMs } from './timing.js';

const { ALGORITHMS, carve } =
  await bundled<typeof import('../src/games/maze/carve.js')>('games/maze/carve.ts');
const { route } = await bundled<typeof import('../src/games/maze/route.js')>('games/maze/route.ts');

let seed = 0;
const ours = medianMs(7, () => carve(1000, 1000, 'backtracker', seed++));
const theirs = medianMs(3, () => peer.generate(1000, 1000, { generator: backtrack }));
compare('Maze, 1000×1000', ours, '@sbj42/maze-generator', theirs, 3);

for (const algorithm of ALGORITHMS) {
  const figures = [1000, 2000].map((side) => {
    const began = performance.now();
    const maze = carve(side, side, algorithm, 1);
    const carved = performance.now();
    const moves = route(maze, 0, side * side - 1) ?? [];
    const solved = performance.now();
    assert(must(Session.open(rules, { position: writePosition(startOf(maze)) }, moves)).outcome);
    return `${side}×${side} made in ${(carved - began).toFixed(0)} ms, solved in ${(solved - carved).toFixed(0)} ms`;
  });
  console.log(`${algorithm}: ${figures.join('; ')}`);
}
