import { describe, expect, test } from 'vitest';
import { MAX_MAP_LENGTH, MAX_MAP_LINES } from '../../src/core/map-text.js';
import { Random } from '../../src/core/random.js';
import { must } from '../../src/core/result.js';
import { formats } from '../../src/games/klotski/formats.js';
import { rules } from '../../src/games/klotski/rules.js';
import { formats as mazeFormats } from '../../src/games/maze/formats.js';
import { rules as mazeRules } from '../../src/games/maze/rules.js';
import { formats as sokobanFormats } from '../../src/games/sokoban/formats/index.js';
import { levelsOf, RESAVED, verdictsOf } from '../support/collections.js';
import { expectSound, mutate } from '../support/mutation.js';

const ROWS = 'fa1c\n2232\nbd1e\n2gg2\nghhg\n';
const FILE = `; Collection: Mine\n; Author: Me\n\n; Title: One\n; Par: 81\n; Comment: first\n; Comment: second\n${ROWS}\n; Title: Two\n; Solution: b2:d\n${ROWS}`;
const setup = { position: 'fa1c/2232/bd1e/2gg2/ghhg' };

test('reads headers, and writes them back', () => {
  expect(must(formats.read(FILE))).toMatchObject({ title: 'Mine', tags: { author: 'Me' } });
  const levels = levelsOf(formats.read(FILE));
  expect(levels).toEqual([
    { title: 'One', setup, tags: { par: '81' }, notes: { 0: 'first\nsecond' } },
    { title: 'Two', setup, solution: 'b2:d' },
  ]);
  expect(levelsOf(formats.read(must(formats.writers.map.write(levels, {})).text))).toEqual(levels);
});

test.each(Object.entries(RESAVED))('%s changes nothing', (_, resave) => {
  expect(formats.read(resave(FILE))).toEqual(formats.read(FILE));
});

test.each([
  ['capitals', ROWS.toUpperCase()],
  ['indentation', ROWS.replace(/^/gm, '  ')],
  ['spaces between cells', ROWS.replace(/\w/g, '$& ')],
  ['full-width digits', ROWS.replaceAll('2', '２')],
])('%s: the same level', (_, text) => expect(levelsOf(formats.read(text))).toEqual([{ title: '', setup }]));

test.each([
  [`Level 1\n${ROWS}`, ['Level 1']],
  [`Level 1\n\n${ROWS}`, ['Level 1']],
  [`横刀立马\n${ROWS}`, ['横刀立马']],
  [`Easy\n${ROWS}\nHard\n${ROWS}\nBridge\n${ROWS}`, ['Easy', 'Hard', 'Bridge']],
  [`1\n${ROWS}\n2\n\n${ROWS}`, ['1', '2']],
  [`; 1\n${ROWS}; 2\n${ROWS}`, ['1', '2']],
  [`${ROWS}Title: A\n\n${ROWS}Title: B\n`, ['A', 'B']],
  [`；TITLE：甲\n${ROWS}`, ['甲']],
  [`; Title: \x1b[2Jx\n${ROWS}`, ['[2Jx']],
])('finds the titles in %j', (text, titles) => {
  expect(levelsOf(formats.read(text)).map(({ title }) => title)).toEqual(titles);
});

test('a number above a digit map is its title, though it could be a piece of wall', () => {
  const map = '0000000\n0111110\n0153410\n0111110\n';
  const setup = { position: '#####|#@$.#|#####' };
  expect(levelsOf(sokobanFormats.read(`1\n${map}\n2\n${map}`))).toEqual([
    { title: '1', setup },
    { title: '2', setup },
  ]);
  const [ragged] = levelsOf(sokobanFormats.read('111\n121111\n153421\n111111\n'));
  expect(ragged).toEqual({ title: '', setup: { position: '###|# ####|#@$. #|######' } });
});

test('a broken level keeps its place, and names the line and column in the file', () => {
  expect(
    verdictsOf(formats.read(`${ROWS}\n; Title: x\n${ROWS.replace('bd1e', '  b d 1 z')}\n${ROWS}`)),
  ).toEqual(['ok', expect.stringMatching(/^line 10, column 9: "z" is not a cell/), 'ok']);
});

test.each([
  ['1x3\n002\n002', /^line 1, column 2/],
  ['113\n002\n0x2', /^line 3, column 2/],
  ['113\n002\n045', /^line 3, column 2/],
  ['113\n002\nxyz\n002\n002', /^line 3, column 1/],
  ['13\n002\n002', /^line 2, column 3/],
])('a mistyped row is not taken for a title: %j', (text, place) => {
  expect(verdictsOf(mazeFormats.read(text))).toEqual([expect.stringMatching(place)]);
});

test('refuses a file with no level, or past a limit', () => {
  expect(verdictsOf(formats.read('; only words\n'))).toEqual(['the file holds no level for this game']);
  expect(verdictsOf(formats.read('g'.repeat(MAX_MAP_LENGTH + 1)))[0]).toMatch(/longer than/);
  expect(verdictsOf(formats.read('\n'.repeat(MAX_MAP_LINES + 1)))[0]).toMatch(/more than \d+ lines/);
});

describe('a mutated file gives levels or a clear error', () => {
  const random = new Random(3);
  const mutants = (text: string) => Array.from({ length: 1000 }, () => mutate(text, random));
  test('Huarong Dao', () => {
    for (const text of mutants(FILE)) expectSound(rules, formats.read(text), text);
  });
  test('maze', () => {
    for (const text of mutants('; Title: A\n; Player: 1,1\n133\n022\n102\n\n13\n02\n'))
      expectSound(mazeRules, mazeFormats.read(text), text);
  });
});
