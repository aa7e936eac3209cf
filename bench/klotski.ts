import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import Peer from 'klotski';
import { must } from '../src/core/result.js';
import { DIFFICULTIES, plainBudget } from '../src/core/search.js';
import { Session } from '../src/core/session.js';
import { rules } from '../src/games/klotski/rules.js';
import { bundled, compare, medianMs } from './timing.js';

const { solver } = await bundled<typeof import('../src/games/klotski/solver/index.js')>(
  'games/klotski/solver/index.ts',
);
const layouts: { name: string; map: string[]; moves: number | null; steps: number | null }[] = JSON.parse(
  readFileSync(new URL('../test/fixtures/reference/klotski-layouts.json', import.meta.url), 'utf8'),
);

const first = must(rules.start({ position: layouts[0].map.join('/') }));
const blocks = first.pieces
  .toSorted((one, other) => one.letter.localeCompare(other.letter))
  .map(({ x, y, width, height }) => ({ shape: [height, width], position: [y, x] }));
const ours = medianMs(51, () => solver.solve(first, 'moves', plainBudget(10_000)));
const theirs = medianMs(3, () =>
  assert(new Peer().solve({ blocks, boardSize: [5, 4], escapePoint: [3, 1] })),
);
compare('Huarong Dao, level 1', ours, 'npm klotski', theirs, 100);

for (const measure of ['moves', 'steps'] as const) {
  let slowest = 0;
  for (const layout of layouts) {
    const session = must(Session.open(rules, { position: layout.map.join('/') }));
    const budget = plainBudget(10_000);
    const solution = solver.solve(session.state, measure, budget);
    slowest = Math.max(slowest, budget.elapsed());
    if (solution.status === 'solved') must(session.play(solution.moves));
    const counts = { moves: session.ply, steps: session.state.steps };
    assert.equal(session.outcome ? counts[measure] : null, layout[measure], layout.name);
  }
  console.log(
    `${layouts.length} layouts agree on the fewest ${measure}; the slowest took ${slowest.toFixed(1)} ms`,
  );
}

for (const difficulty of DIFFICULTIES) {
  let seed = 0;
  const ms = medianMs(7, () => solver.generate(seed++, difficulty, () => false));
  console.log(`generating at ${difficulty}: median ${ms.toFixed(0)} ms`);
}
