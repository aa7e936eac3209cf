// npx tsx bench/xiangqi-mates.ts    gives `master` a second for each reference mate and each bundled puzzle
import { readFileSync } from 'node:fs';
import { must } from '../src/core/result.js';
import { plainBudget } from '../src/core/search.js';
import { formats } from '../src/games/xiangqi/formats/index.js';
import { rules } from '../src/games/xiangqi/rules.js';
import reference from '../test/fixtures/reference/xiangqi-mates.json' with { type: 'json' };
import { bundled } from './timing.js';

const TIME_MS = 1000;
const MEMORY_MB = 256;

const { engine } = await bundled<typeof import('../src/games/xiangqi/engine/index.js')>(
  'games/xiangqi/engine/index.ts',
);

const puzzles = must(
  formats.read(readFileSync(new URL('../levels/xiangqi/mates.txt', import.meta.url), 'utf8')),
)
  .levels.map(must)
  .map(({ setup, tags }) => ({ fen: setup.position, mateIn: Number(tags?.['win-in']) }));

for (const [name, mates] of Object.entries({ reference, puzzles })) {
  let solved = 0;
  let slowestMs = 0;
  for (const { fen, mateIn } of mates) {
    const budget = plainBudget(TIME_MS, MEMORY_MB);
    const found = engine.think(must(rules.start({ position: fen })), { strength: 'master', seed: 0 }, budget);
    slowestMs = Math.max(slowestMs, budget.elapsed());
    if (found.mateIn === mateIn) solved++;
    else console.log(`${fen}: mate in ${mateIn}, but found ${found.mateIn ?? 'none'}`);
  }
  console.log(
    `${name}: ${solved} of ${mates.length} at the right distance; the slowest took ${slowestMs.toFixed(0)} ms`,
  );
  if (solved < mates.length) process.exitCode = 1;
}
