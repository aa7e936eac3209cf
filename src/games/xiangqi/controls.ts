import type { Controls, Reaction } from '../../core/controls.js';
import { inside, samePoint, stepWithin } from '../../core/grid.js';
import { FILES, generalOf, pieceAt, pointOf, RANKS, squareAt } from './board.js';
import { destinations } from './legal.js';
import { messages } from './messages.js';
import { writeIccs } from './notation/iccs.js';
import { refusal } from './refusal.js';
import type { XiangqiControl, XiangqiState } from './state.js';

function deselect(control: XiangqiControl): XiangqiControl {
  return control.selected ? { cursor: control.cursor, selected: null, targets: [] } : control;
}

function fire({ board, turn, outcome }: XiangqiState, control: XiangqiControl): Reaction<XiangqiControl> {
  const { cursor, selected } = control;
  if (outcome || samePoint(cursor, selected)) return { control: deselect(control) };

  const square = squareAt(cursor);
  const piece = pieceAt(board, square);
  if (piece?.colour === turn) {
    const targets = destinations(board, square).map(pointOf);
    const chosen = { cursor, selected: cursor, targets };
    return targets.length > 0 ? { control: chosen } : { control: chosen, notice: messages.immobile(piece) };
  }

  // With nothing selected, the refusal says what is wrong with moving from this point.
  const move = { from: selected ? squareAt(selected) : square, to: square };
  const notice = refusal(board, turn, move);
  return notice ? { control, notice } : { control: deselect(control), moves: [writeIccs(move)] };
}

export const controls: Controls<XiangqiState, XiangqiControl> = {
  start: ({ board, turn }) => ({ cursor: pointOf(generalOf(board, turn)), selected: null, targets: [] }),

  press(state, control, key) {
    if (key === 'fire') return fire(state, control);
    if (key === 'back') return { control: deselect(control) };
    const cursor = stepWithin(control.cursor, key, FILES, RANKS);
    return { control: cursor === control.cursor ? control : { ...control, cursor } };
  },

  click: (state, control, cursor) =>
    inside(cursor, FILES, RANKS) ? fire(state, { ...control, cursor }) : { control },

  settle: (_state, control) => deselect(control),
};
