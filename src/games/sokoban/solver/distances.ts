import { IMPOSSIBLE } from './assignment.js';
import type { Meter } from './meter.js';
import type { Puzzle } from './puzzle.js';
import { Travel, type Way } from './travel.js';

/**
 * The fewest pushes (or pulls) that take a lone box to each target, with the keeper on a given side of it.
 * The entry is at `(cell * 4 + side) * targets.length + target`.
 */
export function distancesTo(
  { floor, bare }: Puzzle,
  targets: Int32Array,
  way: Way,
  meter: Meter,
): Int32Array {
  const { length } = targets;
  const distances = meter.ints(floor.size * 4 * length);
  for (let row = 0; row < floor.size * 4; row++) {
    distances.fill(IMPOSSIBLE, row * length, (row + 1) * length);
    meter.spend(length >> 2);
  }
  const travel = new Travel(floor);
  targets.forEach((target, column) => {
    travel.clear().fromAnySide(bare, target);
    travel.run(bare, way === 'push' ? 'pull' : 'push');
    for (let side = 0; side < 4; side++) distances[(target * 4 + side) * length + column] = 0;
    for (let stop = 0; stop < travel.count; stop++) {
      for (let side = 0; side < 4; side++) {
        if ((travel.sides[stop] & (1 << side)) === 0) continue;
        distances[(travel.cell[stop] * 4 + side) * length + column] = travel.distance[stop];
      }
    }
    meter.spend(travel.count * 8);
  });
  return distances;
}
