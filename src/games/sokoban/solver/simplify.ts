import { stuckBoxes } from '../deadlock.js';
import { GOAL, type SokobanState, WALL } from '../state.js';
import { cellsWith } from './floor.js';
import { Freeze } from './freeze.js';
import { type Puzzle, puzzleOf } from './puzzle.js';
import { Reach } from './reach.js';

/** The puzzle with frozen boxes, and all floor that is shut off, turned into wall. Null if it is plainly lost. */
export function simplified(state: SokobanState): Puzzle | null {
  if (stuckBoxes(state).length > 0) return null;
  const { floor, dead, boxes: all, keeper } = puzzleOf(state);
  const freeze = new Freeze(floor, dead);
  const frozen = freeze.boxes.subarray(0, freeze.among(cellsWith(floor, all), all));
  const { steps } = new Reach(floor).flood(cellsWith(floor, frozen), keeper);
  const inPlay = (tile: number): boolean => steps[floor.cellOf[tile]] !== 0;
  const { tiles } = state.warehouse;
  const [boxes, goals] = [state.boxes.filter(inPlay), state.warehouse.goals.filter(inPlay)];
  if (boxes.length !== goals.length || state.boxes.some((box) => !inPlay(box) && tiles[box] !== GOAL))
    return null;
  const warehouse = {
    ...state.warehouse,
    tiles: tiles.map((kind, tile) => (inPlay(tile) ? kind : WALL)),
    goals,
  };
  return puzzleOf({ ...state, warehouse, boxes });
}
