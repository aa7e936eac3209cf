import { expect, it } from 'vitest';
import { controls } from '../../src/games/gomoku/controls.js';
import { setUp, stateAfter } from './support.js';

function press(state, keys: string) {
  let reaction: ReturnType<typeof controls.press> = { control: controls.start(state) };
  for (const key of keys.split(' ')) reaction = controls.press(state, reaction.control, key as 'fire');
  return reaction;
}

it('places a stone under the cursor', () => {
  expect(press(stateAfter(''), 'up right right fire').moves).toEqual(['j9']);
});

it('changes nothing at the edge', () => {
  const state = stateAfter('a1');
  const control = controls.start(state);
  expect(controls.press(state, control, 'left').control).toBe(control);
});

it('says why a point cannot be played', () => {
  expect(press(stateAfter('h8'), 'fire').notice?.en).toMatch(/already a stone/);
  expect(press(stateAfter('', { rule: 'renju' }), 'up fire').notice?.en).toMatch(/goes on the centre, h8/);
});

it('asks for a second Fire on a forbidden point, unless the cursor has left it', () => {
  const state = setUp('f8 g8 h6 h7', '', 'black', { rule: 'renju' });
  expect(press(state, 'fire').notice?.en).toMatch(/h8 makes a double three/);
  expect(press(state, 'fire fire').moves).toEqual(['h8']);
  expect(press(state, 'fire up down fire').moves).toBeUndefined();
  expect(press(state, 'fire back fire').moves).toBeUndefined();
});

it('plays a click at once, and a forbidden one the second time', () => {
  const state = setUp('f8 g8 h6 h7', '', 'black', { rule: 'renju' });
  expect(controls.click(state, controls.start(state), { x: 0, y: 0 }).moves).toEqual(['a15']);
  const first = controls.click(state, controls.start(state), { x: 7, y: 7 });
  expect(first.moves).toBeUndefined();
  expect(controls.click(state, first.control, { x: 7, y: 7 }).moves).toEqual(['h8']);
});

it('reaches each Swap2 choice', () => {
  const state = stateAfter('h8 h9 h10', { opening: 'swap2' });
  expect(['fire', 'right fire', 'up fire'].flatMap((keys) => press(state, keys).moves)).toEqual([
    'take-black',
    'take-white',
    'add-two',
  ]);
  expect(press(state, 'down').notice?.en).toMatch(/^Take White/);
});
