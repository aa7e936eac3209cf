import type { Random } from '../../../core/random.js';
import { NO_CELL, Shape } from './kernel/constants.js';
import { type Machine, pointOf } from './machine.js';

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
  [Shape.Five]: 2000,
};

/** The chance of looking along each axis for the other player's stones: diagonals are missed most. */
const ATTENTION = [0.85, 0.8, 0.6, 0.6];
/** Four in a row is hard to miss. */
const ATTENTION_TO_FOURS = 0.85;
const DEFENCE_SHARE = 0.5;
/** The eye stays near the last stone: each cell of distance costs this share of a move's appeal. */
const DISTANCE_COST = 0.04;
const WHIM = 0.5;

/** Chooses as a newcomer does: builds its own lines, reads nothing ahead, and overlooks some threats. */
export function beginnerMove(machine: Machine, cells: readonly number[], random: Random): number {
  const watched = ATTENTION.map((chance) => random.fraction() < chance);
  const seesFours = random.fraction() < ATTENTION_TO_FOURS;
  const appeals = cells.map((cell) => {
    let appeal = 0;
    for (let axis = 0; axis < 4; axis++) {
      const theirs = machine.shapeOn(cell, machine.waiter, axis);
      const seen = watched[axis] || (theirs === Shape.Five && seesFours);
      appeal += APPEAL[machine.shapeOn(cell, machine.mover, axis)] ?? 0;
      if (seen) appeal += DEFENCE_SHARE * (APPEAL[theirs] ?? 0);
    }
    const focus = 1 - DISTANCE_COST * Math.min(distance(cell, machine.kernel.played(1)), 5);
    return appeal * focus * (1 + WHIM * random.fraction());
  });
  return cells[appeals.indexOf(Math.max(...appeals))];
}

function distance(cell: number, last: number): number {
  if (last === NO_CELL) return 0;
  const [a, b] = [pointOf(cell), pointOf(last)];
  return Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
}
