// Prints the bundled mazes: npx tsx scripts/maze-levels.ts > levels/maze/mazes.txt
import { must } from '../src/core/result.js';
import { formats } from '../src/games/maze/formats.js';
import { mazeLevel } from '../src/games/maze/levels.js';

const FIRST_SIDE = 5;
const LAST_SIDE = 30;
/** The way out must be this much longer than a straight run, and longer than in the level before. */
const DETOUR = 1.75;

const levels = [];
let lastPar = 0;
for (let side = FIRST_SIDE, seed = 1; side <= LAST_SIDE; seed++) {
  const { solution = '', ...level } = mazeLevel(side, side, 'backtracker', seed);
  const least = Math.max(lastPar + 1, DETOUR * 2 * (side - 1), (side * side) / 3);
  if (solution.length < least || solution.length > 1.2 * least) continue;
  levels.push(level);
  lastPar = solution.length;
  side++;
}
process.stdout.write(
  `; Collection: Mazes\n; Collection-zh: 迷宫\n\n${must(formats.writers.map.write(levels, {})).text}`,
);
