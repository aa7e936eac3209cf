import { expect, test } from 'vitest';
import type { ControlKey, Reaction } from '../../src/core/controls.js';
import { controls } from '../../src/games/xiangqi/controls.js';
import { OPENING_FEN } from '../../src/games/xiangqi/fen.js';
import type { XiangqiControl } from '../../src/games/xiangqi/state.js';
import { played } from './games.js';

const { state } = played(OPENING_FEN);

/** The cursor starts on Red's general. */
function press(keys: string) {
  let reaction: Reaction<XiangqiControl> = { control: controls.start(state) };
  for (const key of keys.split(' ')) reaction = controls.press(state, reaction.control, key as ControlKey);
  return reaction;
}

test('Fire selects a piece and shows where it may go', () => {
  expect(press('left left left fire').control).toEqual({
    cursor: { x: 1, y: 9 },
    selected: { x: 1, y: 9 },
    targets: [
      { x: 0, y: 7 },
      { x: 2, y: 7 },
    ],
  });
});

test('Fire on a destination moves', () => {
  expect(press('fire up fire')).toMatchObject({ moves: ['e0e1'], control: { selected: null } });
});

test.each(['fire fire', 'fire up back'])('%s deselects', (keys) => {
  expect(press(keys).control).toMatchObject({ selected: null, targets: [] });
});

test('Fire on another of its own pieces selects that one', () => {
  expect(press('fire left fire').control.selected).toEqual({ x: 3, y: 9 });
});

test('a wrong destination says why and keeps the selection', () => {
  const { moves, notice, control } = press('left left left fire up right right fire');
  expect([moves, notice?.en, control.selected]).toEqual([
    undefined,
    "the horse's leg is blocked at c0",
    { x: 1, y: 9 },
  ]);
});

test('input that changes nothing gives the same control back', () => {
  const control = controls.start(state);
  expect(controls.press(state, control, 'down').control).toBe(control);
  expect(controls.press(state, control, 'back').control).toBe(control);
  expect(controls.click(state, control, { x: 9, y: 0 }).control).toBe(control);
});

test('two clicks make a move, and an enemy piece cannot be picked up', () => {
  const { control } = controls.click(state, controls.start(state), { x: 7, y: 7 });
  expect(controls.click(state, control, { x: 7, y: 0 }).moves).toEqual(['h2h9']);
  expect(controls.click(state, controls.settle(state, control), { x: 7, y: 0 }).notice?.en).toContain(
    "Red's move",
  );
});
