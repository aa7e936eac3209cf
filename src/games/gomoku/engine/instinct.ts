import type { Random } from '../../../core/random.js';
import { NO_CELL, Shape, Threat } from './kernel/constants.js';
import { type Machine, pointOf } from './machine.js';

const AXES = [0, 1, 2, 3];

/** How much a newcomer wants to make each shape. Lines are simply added up: forks go unnoticed. */
const APPEAL: Readonly<Partial<Record<Shape, number>>> = {
  [Shape.OpenOne]: 1,
  [Shape.Two]: 4,
  [Shape.OpenTwo]: 6,
  [Shape.WideTwo]: 8,
  [Shape.WidestTwo]: 9,
  [Shape.Three]: 14,
  [Shape.WideThree]: 16,
  [Shape.OpenThree]: 20,
  [Shape.WideOpenThree]: 30,
  [Shape.Four]: 32,
  [Shape.OpenFour]: 200,
};

/** The eye stays near the last stone: each cell of distance, up to a limit, costs this share of a move's appeal. */
const DISTANCE_COST = 0.04;
const FARTHEST = 5;

/** How a player who reads nothing ahead sees the board. */
export interface Instinct {
  /** The chance of looking along each axis for the other player's stones: diagonals are missed most. */
  readonly attention: readonly number[];
  /** The chance of noticing a four on an axis that was not looked along. */
  readonly alarm: number;
  /** What the other player's lines count for, beside its own. */
  readonly caution: number;
  /** The most by which chance raises a move's appeal, as a share. */
  readonly whim: number;
}

/** Chooses as a newcomer does: builds its own lines, and blocks the threats that it notices. */
export function instinctiveMove(
  machine: Machine,
  cells: readonly number[],
  instinct: Instinct,
  random: Random,
): number {
  const { kernel, mover, waiter } = machine;
  const watched = [...instinct.attention.keys()].filter(
    (axis) => random.fraction() < instinct.attention[axis],
  );
  const alarmed = random.fraction() < instinct.alarm;
  const five =
    cells.find((cell) => kernel.threatOn(cell, mover) === Threat.Five) ??
    cells.find((cell) =>
      (alarmed ? AXES : watched).some((axis) => machine.shapeOn(cell, waiter, axis) === Shape.Five),
    );
  if (five !== undefined) return five;
  const appealOf = (cell: number, player: number, axes: readonly number[]): number =>
    axes.reduce((sum, axis) => sum + (APPEAL[machine.shapeOn(cell, player, axis)] ?? 0), 0);
  const appeals = cells.map((cell) => {
    const appeal = appealOf(cell, mover, AXES) + instinct.caution * appealOf(cell, waiter, watched);
    const focus = 1 - DISTANCE_COST * Math.min(distance(cell, kernel.played(1)), FARTHEST);
    return appeal * focus * (1 + instinct.whim * random.fraction());
  });
  return cells[appeals.indexOf(Math.max(...appeals))];
}

function distance(cell: number, last: number): number {
  if (last === NO_CELL) return 0;
  const [a, b] = [pointOf(cell), pointOf(last)];
  return Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
}
