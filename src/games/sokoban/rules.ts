import type { Game, Played } from '../../core/game.js';
import { DIRECTIONS, type Direction } from '../../core/grid.js';
import { directionOf, LETTER, notLurd, splitLurd } from '../../core/lurd.js';
import { messages as notation } from '../../core/notation-messages.js';
import { SOLVED } from '../../core/puzzle.js';
import { illegal, ok, type Result } from '../../core/result.js';
import { gameOver } from '../../core/session.js';
import { readPosition, writePosition, xsbRows } from './board.js';
import { stuckBoxes } from './deadlock.js';
import { messages } from './messages.js';
import { GOAL, isFloor, type SokobanState, stride } from './state.js';

export function isSolved({ placed, boxes }: SokobanState): boolean {
  return placed === boxes.length;
}

/** One step, which pushes the box in its way. History writes a push as a capital. */
export function walk(state: SokobanState, facing: Direction): Result<Played<SokobanState>> {
  if (isSolved(state)) return gameOver();
  const { warehouse, boxes, pushes, placed } = state;
  const keeper = state.keeper + stride(warehouse, facing);
  if (!isFloor(warehouse, keeper)) return illegal(messages.wall(notation.directions[facing]));
  const box = boxes.indexOf(keeper);
  if (box < 0) return ok({ state: { ...state, keeper, facing }, move: LETTER[facing] });

  const behind = keeper + stride(warehouse, facing);
  if (!isFloor(warehouse, behind)) return illegal(messages.boxAgainstWall(notation.directions[facing]));
  if (boxes.includes(behind)) return illegal(messages.boxAgainstBox(notation.directions[facing]));
  const gain = Number(warehouse.tiles[behind] === GOAL) - Number(warehouse.tiles[keeper] === GOAL);
  return ok({
    state: {
      warehouse,
      boxes: boxes.with(box, behind),
      keeper,
      facing,
      pushes: pushes + 1,
      placed: placed + gain,
    },
    move: LETTER[facing].toUpperCase(),
  });
}

export const rules: Game<SokobanState> = {
  id: 'sokoban',
  start: ({ position }) => readPosition(position),
  split: splitLurd,
  play(state, move) {
    const direction = directionOf(move);
    return direction ? walk(state, direction) : notLurd(move);
  },
  legal: (state) =>
    DIRECTIONS.flatMap((direction) => {
      const played = walk(state, direction);
      return played.ok ? [played.value.move] : [];
    }),
  outcome: (state) => (isSolved(state) ? SOLVED : null),
  position: writePosition,
  board: xsbRows,
  counters: ({ pushes }) => ({ pushes }),
  details: (state) => ({ deadlocked: stuckBoxes(state).length > 0 }),
  remark: (state) => (stuckBoxes(state).length > 0 ? messages.deadlock : null),
};
