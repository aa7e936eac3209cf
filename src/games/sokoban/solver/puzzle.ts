import type { SokobanState } from '../state.js';
import { Cuts } from './cuts.js';
import { cellsWith, type Floor, floorOf, type Position, positionOf } from './floor.js';
import { Travel, type Way } from './travel.js';

/** A position to solve, with what is known of its floor while no box is in the way. */
export interface Puzzle extends Position {
  readonly floor: Floor;
  readonly bare: Cuts;
  /** By cell: a box here can never reach a goal. */
  readonly dead: Uint8Array;
}

export function puzzleOf(state: SokobanState): Puzzle {
  const floor = floorOf(state.warehouse);
  const position = positionOf(floor, state);
  const bare = new Cuts(floor).scan(cellsWith(floor, []), position.keeper);
  return { ...position, floor, bare, dead: deadEnds(floor, bare, floor.goals, 'pull') };
}

/** Marks the cells to which no box can be taken from any of `sources`. */
export function deadEnds(floor: Floor, cuts: Cuts, sources: Int32Array, way: Way): Uint8Array {
  const travel = new Travel(floor);
  for (const source of sources) travel.fromAnySide(cuts, source);
  const dead = travel.run(cuts, way).seen.map((sides) => (sides === 0 ? 1 : 0));
  for (const source of sources) dead[source] = 0;
  return dead;
}
