import { BOX, cellsWith, FREE } from './floor.js';
import { Freeze } from './freeze.js';
import type { Meter } from './meter.js';
import type { Puzzle } from './puzzle.js';
import { Router } from './router.js';
import type { Pushes, Search } from './search.js';
import { Travel } from './travel.js';

/** How many of the nearest boxes are tried for a goal before it is put off. */
const TRIES = 6;

/**
 * Fills the goals one by one, the most remote first, and never takes a push back. That wins the huge, roomy
 * levels on which a real search could not afford to list the moves.
 */
export function* deliver(puzzle: Puzzle, meter: Meter): Search {
  const { floor, bare, dead, boxes } = puzzle;
  const cells = cellsWith(floor, boxes);
  const travel = new Travel(floor);
  const router = new Router(floor, meter);
  const freeze = new Freeze(floor, dead);
  const hauls: Pushes[] = [];
  let { keeper } = puzzle;

  function fill(goal: number): boolean {
    travel.clear().fromAnySide(bare, goal);
    for (let stop = 0, tries = 0; stop < travel.count && tries < TRIES; stop++) {
      travel.advance(bare, 'pull');
      meter.spend(8);
      const box = travel.cell[stop];
      if (cells[box] !== BOX || floor.isGoal[box]) continue;
      tries++;
      const haul = router.route(cells, keeper, box, goal, 0);
      if (!haul) continue;
      [cells[box], cells[goal]] = [FREE, BOX];
      if (!freeze.kills(cells, goal)) {
        hauls.push(haul);
        keeper = haul[haul.length - 1] >> 2;
        return true;
      }
      [cells[box], cells[goal]] = [BOX, FREE];
    }
    return false;
  }

  for (const box of boxes) if (!floor.isGoal[box]) travel.fromAnySide(bare, box);
  const reached = travel.run(bare, 'push').cell.subarray(0, travel.count);
  let empty = [...new Set(reached.filter((cell) => floor.isGoal[cell] && cells[cell] === FREE))].reverse();
  for (let before = -1; before !== empty.length; ) {
    before = empty.length;
    empty = empty.filter((goal) => !fill(goal));
    yield;
  }
  return floor.goals.every((goal) => cells[goal] === BOX) ? hauls.flat() : null;
}
