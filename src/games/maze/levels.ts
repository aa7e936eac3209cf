import type { Options } from '../../core/game.js';
import type { Level } from '../../core/level.js';
import { fail, ok, type Result } from '../../core/result.js';
import { excerpt } from '../../core/text.js';
import { ALGORITHMS, type Algorithm, carve } from './carve.js';
import { messages } from './messages.js';
import { readPosition, sideFits, startOf, writePosition } from './position.js';
import { route } from './route.js';
import { exitOf, MAX_SIDE, MIN_SIDE } from './state.js';

/** The sizes that the launcher offers, the default first. */
export const SIZES = ['5x5', '10x10', '15x15', '20x20', '30x30', '50x50', '100x100'];

export function mazeLevel(width: number, height: number, algorithm: Algorithm, seed: number): Level {
  const maze = carve(width, height, algorithm, seed);
  const solution = (route(maze, 0, exitOf(maze)) ?? []).join('');
  return {
    title: `${width}×${height}`,
    setup: { position: writePosition(startOf(maze)) },
    solution,
    tags: { algorithm, seed: String(seed), par: String(solution.length) },
  };
}

function algorithmNamed(name: string | undefined): Algorithm | undefined {
  return ALGORITHMS.find((algorithm) => algorithm === name?.toLowerCase());
}

/** `size` is `30x20`, or `30` for a square. */
export function fresh({ size = SIZES[0], algorithm = ALGORITHMS[0] }: Options, seed: number): Result<Level> {
  const [, width, height = width] = /^(\d+)(?: ?[x×*] ?(\d+))?$/i.exec(size.trim()) ?? [];
  if (!width) return fail(messages.badSize(excerpt(size)));
  if (![width, height].map(Number).every(sideFits)) return fail(messages.sizeRange(MIN_SIDE, MAX_SIDE));
  const known = algorithmNamed(algorithm);
  if (!known) return fail(messages.badAlgorithm(excerpt(algorithm), ALGORITHMS));
  return ok(mazeLevel(Number(width), Number(height), known, seed));
}

/** A maze one cell larger each way, by the same algorithm. Null after the largest. */
export function after({ setup, tags }: Level, seed: number): Level | null {
  const state = readPosition(setup.position);
  if (!state.ok) return null;
  const { maze } = state.value;
  const [width, height] = [maze.width, maze.height].map((side) => Math.min(side + 1, MAX_SIDE));
  if (width === maze.width && height === maze.height) return null;
  return mazeLevel(width, height, algorithmNamed(tags?.algorithm) ?? ALGORITHMS[0], seed);
}
