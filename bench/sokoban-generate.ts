import { DIFFICULTIES } from '../src/core/search.js';
import { bundled } from './timing.js';

const SEEDS = 10;
const { generate } = await bundled<typeof import('../src/games/sokoban/generator/index.js')>(
  'games/sokoban/generator/index.ts',
);

for (const difficulty of DIFFICULTIES) {
  const runs = Array.from({ length: SEEDS }, (_, index) => {
    const began = performance.now();
    const pushes = Number(generate(index + 1, difficulty, () => false)?.tags?.['par-pushes']);
    return { pushes, seconds: (performance.now() - began) / 1000 };
  });
  const pushes = runs.map((run) => run.pushes);
  const slowest = Math.max(...runs.map((run) => run.seconds)).toFixed(1);
  console.log(
    `${difficulty}: ${Math.min(...pushes)} to ${Math.max(...pushes)} pushes, in at most ${slowest} s`,
  );
}
