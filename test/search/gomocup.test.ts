import { expect, test } from 'vitest';
import { timeForMove } from '../../src/search/clock.js';
import { converse, scriptedThinker } from './support.js';

async function talk(input, moves = ['a1']) {
  const thinker = scriptedThinker(moves);
  const said = await converse('gomoku', thinker).end(input.replaceAll(';', '\r\n'));
  return { said, asked: thinker.asked.at(-1) };
}

test('a game is followed move by move, from the top left', async () => {
  const { said, asked } = await talk(
    'about;START 5;BEGIN;TURN 1,0;TAKEBACK 4,4;TAKEBACK 1,0;turn 0, 1;END;ABOUT',
    ['c3', 'e1', 'a5'],
  );
  expect(said).toEqual(['name="Qiguan", version="1.2.3"', 'OK', '2,2', '4,4', 'OK', 'OK', '0,0']);
  expect(asked.line.setup.position).toBe('...../o..../..x../...../..... black');
});

test.each([
  ['0,0,1;1,0,2', 'xo... black'],
  ['1,0,1;0,0,2;2,0,2', 'xox.. white'],
  ['0,0,2;1,0,2;2,0,2', 'xxx.. white'],
  ['0,0,1;1,0,1', 'xx... black'],
])('BOARD %s has colours %s', async (rows, expected) => {
  const { asked } = await talk(`START 5;BEGIN;BOARD;${rows};DONE`);
  expect(asked.line.setup.position.replace(/\/\S+/, '')).toBe(expected);
});

const byClock = (leftMs) => ({ timeMs: timeForMove({ leftMs, incrementMs: 0 }) });

test.each([
  ['INFO folder C:\\x', { timeMs: 1000, memoryMb: undefined }],
  ['INFO timeout_turn 0', { timeMs: 0 }],
  ['INFO timeout_turn 5000;INFO time_left 2147483647', { timeMs: 4880 }],
  ['INFO time_left 2147483647', { timeMs: 1000 }],
  ['INFO timeout_turn 5000;INFO TIME_LEFT 3000', byClock(3000)],
  ['INFO timeout_match 180000', byClock(180_000)],
  ['INFO timeout_match 0;INFO time_left 0', { timeMs: 1000 }],
  ['INFO max_memory 367001600', { memoryMb: 350 }],
  ['INFO rule 1', { line: { setup: { options: { rule: 'standard', size: '20' } } } }],
  ['INFO rule 5', { line: { setup: { options: { rule: 'renju' } } } }],
])('%s is obeyed in silence', async (info, request) => {
  const { said, asked } = await talk(`START 20;${info};BEGIN`);
  expect(said).toEqual(['OK', '0,19']);
  expect(asked).toMatchObject(request);
});

test.each([
  ['', ['h8', 'i8', 'j6'], '7,7 8,7 9,9'],
  ['7,7;8,7;9,9;', ['take-black'], 'SWAP'],
  ['7,7;8,7;9,9;', ['take-white', 'i7'], '8,8'],
  ['7,7;8,7;9,9;', ['add-two', 'i7', 'i9'], '8,8 8,6'],
  ['7,7;8,7;9,9;8,8;8,6;', ['take-black'], 'SWAP'],
  ['7,7;8,7;9,9;8,8;8,6;', ['take-white', 'g7'], '6,8'],
])('SWAP2BOARD %j with %j is answered by %s', async (rows, moves, reply) => {
  expect((await talk(`START 15;SWAP2BOARD;${rows}DONE`, moves)).said).toEqual(['OK', reply]);
});

test('TURN may follow a swap', async () => {
  const { asked } = await talk('START 5;SWAP2BOARD;0,0;1,0;2,0;DONE;TURN 3,0', ['take-black', 'a1']);
  expect(asked.line.setup.position).toBe('xoxo./...../...../...../..... black');
});

test.each([
  ['BEGIN', /^ERROR START/],
  ['START 4', /^ERROR .*5 to 22/],
  ['RECTSTART 15,20', /^ERROR .*square/],
  ['START 15;TURN 15,0', /^ERROR "15,0"/],
  ['START 15;TURN', /^ERROR/],
  ['START 15;BEGIN;TURN 0,14', /^ERROR "0,14" is not a free point/],
  ['START 15;TAKEBACK 1,1', /^ERROR no stone/],
  ['START 15;BOARD;1,1,3;DONE', /^ERROR "1,1,3"/],
  ['START 15;SWAP2BOARD;1,1;DONE', /^ERROR .*0, 3 or 5/],
  ['START 15;INFO rule 8;BEGIN', /^ERROR .*Caro/],
  ['\x1b[2Jhello there', /^UNKNOWN command \[2JHELLO$/],
])('%j is refused, and the engine goes on', async (input, refusal) => {
  expect((await talk(`${input};START 15`)).said.slice(-2)).toEqual([expect.stringMatching(refusal), 'OK']);
});
