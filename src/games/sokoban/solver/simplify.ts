import { type SokobanState, WALL } from '../state.js';
import { cellsWith } from './floor.js';
import { Freeze } from './freeze.js';
import { puzzleOf } from './puzzle.js';
import { Reach } from './reach.js';

/** Turns frozen boxes, and all floor behind them or behind walls, into wall. No box may be stuck. */
export function simplified(state: SokobanState): SokobanState {
  const { floor, dead, boxes, keeper } = puzzleOf(state);
  const freeze = new Freeze(floor, dead);
  const frozen = freeze.boxes.subarray(0, freeze.among(cellsWith(floor, boxes), boxes));
  const { steps } = new Reach(floor).flood(cellsWith(floor, frozen), keeper);
  const inPlay = (tile: number): boolean => steps[floor.cellOf[tile]] !== 0;
  const { tiles, goals } = state.warehouse;
  const warehouse = {
    ...state.warehouse,
    tiles: tiles.map((kind, tile) => (inPlay(tile) ? kind : WALL)),
    goals: goals.filter(inPlay),
  };
  const left = state.boxes.filter(inPlay);
  return { ...state, warehouse, boxes: left, placed: state.placed - state.boxes.length + left.length };
}
