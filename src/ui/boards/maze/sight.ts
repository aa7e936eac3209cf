import { type Direction, pointAt } from '../../../core/grid.js';
import { beyond, type Maze, type MazeState } from '../../../games/maze/state.js';
import type { Trail } from '../../../games/maze/trail.js';

export const HIDDEN = 0;
export const REMEMBERED = 1;
export const LIT = 2;

/** How well a cell is seen. Cells outside the maze are hidden. */
export type Sight = (x: number, y: number) => number;

const LANTERN_REACH = 2.5;

/** In fog the player sees the cells near by, and remembers those walked through. */
export function sightOf({ maze, player }: MazeState, trail: Trail, foggy: boolean): Sight {
  const lantern = pointAt(player, maze.width);
  return (x, y) => {
    if (x < 0 || y < 0 || x >= maze.width || y >= maze.height) return HIDDEN;
    if (!foggy || Math.hypot(x - lantern.x, y - lantern.y) <= LANTERN_REACH) return LIT;
    return trail.visited(y * maze.width + x) ? REMEMBERED : HIDDEN;
  };
}

/** How well the wall along the top of a cell is seen; `HIDDEN` if there is none. `y` may be the maze's height. */
export function topWall({ maze }: MazeState, sight: Sight, x: number, y: number): number {
  return isOpen(maze, x, y, 'up') ? HIDDEN : Math.max(sight(x, y), sight(x, y - 1));
}

/** Likewise the wall on its left. `x` may be the maze's width. */
export function leftWall({ maze }: MazeState, sight: Sight, x: number, y: number): number {
  return isOpen(maze, x, y, 'left') ? HIDDEN : Math.max(sight(x, y), sight(x - 1, y));
}

function isOpen(maze: Maze, x: number, y: number, direction: Direction): boolean {
  const within = x >= 0 && y >= 0 && x < maze.width && y < maze.height;
  return within && beyond(maze, y * maze.width + x, direction) >= 0;
}
