// Prints bench/openings/xiangqi.txt: short lines that the engine plays itself and then judges level.
import { Random } from '../../src/core/random.js';
import { plainBudget } from '../../src/core/search.js';
import { rowsOf } from '../../src/games/xiangqi/board.js';
import { engine } from '../../src/games/xiangqi/engine/index.js';
import { after, OPENING } from './positions.js';

const COUNT = 100;
const PLIES = 6;
const CHOOSING_NODES = 1500;
const JUDGING_NODES = 40_000;
/** In hundredths of a soldier. */
const MOST_EDGE = 50;

const random = new Random(1);
const seen = new Set<string>();
const lines: string[] = [];
while (lines.length < COUNT) {
  const moves: string[] = [];
  let state = OPENING;
  while (moves.length < PLIES) {
    const options = { strength: 'advanced', seed: random.next(), nodes: CHOOSING_NODES } as const;
    const { best } = engine.think(state, options, plainBudget(Infinity));
    moves.push(best);
    state = after(state, best);
  }
  if (seen.has(state.board) || state.quietPlies < PLIES) continue;
  seen.add(state.board).add(
    rowsOf(state.board)
      .map((row) => [...row].reverse().join(''))
      .join(''),
  );
  const { score } = engine.think(
    state,
    { strength: 'master', seed: 0, nodes: JUDGING_NODES },
    plainBudget(Infinity),
  );
  if (Math.abs(score) <= MOST_EDGE) lines.push(moves.join(' '));
}
console.log(
  ['# Level openings in ICCS, one on each line. Made by scripts/xiangqi/openings.ts.', ...lines].join('\n'),
);
