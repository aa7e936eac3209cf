import type { Game } from '../../core/game.js';
import { DIRECTIONS, type Direction, pointAt } from '../../core/grid.js';
import { directionOf, LETTER, notLurd, splitLurd } from '../../core/lurd.js';
import { messages as notation } from '../../core/notation-messages.js';
import { SOLVED } from '../../core/puzzle.js';
import { illegal, ok } from '../../core/result.js';
import { gameOver } from '../../core/session.js';
import { messages } from './messages.js';
import { readPosition, tileRows, writePosition } from './position.js';
import { beyond, exitOf, type Maze, type MazeState } from './state.js';

export function isSolved({ maze, player }: MazeState): boolean {
  return player === exitOf(maze);
}

/** The ways in which a player on `cell` may walk: none from the exit, where the game ends. */
export function waysFrom(maze: Maze, cell: number): Direction[] {
  return cell === exitOf(maze) ? [] : DIRECTIONS.filter((direction) => beyond(maze, cell, direction) >= 0);
}

export const rules: Game<MazeState> = {
  id: 'maze',
  start: ({ position }) => readPosition(position),
  split: splitLurd,
  play(state, move) {
    const facing = directionOf(move);
    if (!facing) return notLurd(move);
    if (isSolved(state)) return gameOver();
    const { maze, steps } = state;
    const player = beyond(maze, state.player, facing);
    if (player < 0) {
      const { x, y } = pointAt(state.player, maze.width);
      return illegal(messages.wall(notation.directions[facing], x, y));
    }
    return ok({ state: { maze, player, facing, steps: steps + 1, previous: state }, move: LETTER[facing] });
  },
  legal: ({ maze, player }) => waysFrom(maze, player).map((direction) => LETTER[direction]),
  outcome: (state) => (isSolved(state) ? SOLVED : null),
  position: writePosition,
  board: tileRows,
};
