import { appendFileSync, cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { fail, must, ok } from '../../src/core/result.js';
import { verbatim } from '../../src/core/text.js';
import { gomoku } from '../../src/games/gomoku/index.js';
import { memoryStore } from '../../src/store/memory.js';
import { homeOf, openStore } from '../../src/store/open.js';
import { ROOM, scratchFolder } from '../cli/support.js';
import { begin, playThrough, resume, warningsOf } from './support.js';

const room = { position: ROOM };
const FIVE = 'a1 a2 b1 b2 c1 c2 d1 d2 e1';

describe('results', () => {
  test('the best is unhinted first, then shortest, and is found by the content of the level', () => {
    const store = memoryStore();
    const bestAfter = (words: string, hinted: boolean) => {
      playThrough(store, words, { hinted });
      return store.best('sokoban', { position: '1111111/1222221/1723241/1222221/1111111' })?.solution;
    };
    expect(store.best('sokoban', room)).toBeNull();
    expect(bestAfter('rrr', true)).toBe('rRR');
    expect(bestAfter('ududrrr', false)).toBe('ududrRR');
    expect(bestAfter('durrr', false)).toBe('durRR');
    expect(bestAfter('udududrrr', false)).toBe('durRR');
    expect(store.best('sokoban', room)).toMatchObject({ moves: 5, counters: { pushes: 2 }, hinted: false });
  });

  test('games count by opponent and seat', () => {
    const store = memoryStore();
    playThrough(store, FIVE, { opponent: 'casual' }, gomoku);
    playThrough(store, FIVE, { opponent: 'casual', seat: 1 }, gomoku);
    playThrough(store, 'draw accept', { opponent: 'casual' }, gomoku);
    playThrough(store, FIVE, { opponent: 'none' }, gomoku);
    expect(store.tally('gomoku', 'casual')).toEqual({ won: 1, drawn: 1, lost: 1 });
    expect(store.tally('gomoku', 'master')).toEqual({ won: 0, drawn: 0, lost: 0 });
  });

  test('a game that is undone after its end and finished again counts once, even in a later run', () => {
    const home = scratchFolder();
    const { session, recording } = begin(openStore(home), { opponent: 'casual' }, gomoku);
    session.play(FIVE.split(' '));
    session.undo();
    session.play('e1');
    recording.close();
    const again = resume(openStore(home));
    again.session.undo();
    again.session.play('resign');
    again.recording.close();
    expect(openStore(home).tally('gomoku', 'casual')).toEqual({ won: 1, drawn: 0, lost: 0 });
  });

  test("a problem for two is a level solved, in the player's own moves", () => {
    const store = memoryStore();
    const level = { title: '', setup: { position: 'b1a5c1b9d1c12' } };
    playThrough(
      store,
      'e1 a1 f1',
      { level, origin: { collection: null, number: 1 }, opponent: 'master' },
      gomoku,
    );
    expect(store.best('gomoku', level.setup)?.moves).toBe(2);
    expect(store.tally('gomoku', 'master').won).toBe(0);
  });

  test("copies see each other's results, past a damaged line", () => {
    const home = scratchFolder();
    const [one, other] = [openStore(home), openStore(home)];
    playThrough(one, FIVE, { opponent: 'casual' }, gomoku);
    appendFileSync(join(home, 'results.jsonl'), '{"version":1,"ty');
    playThrough(other, FIVE, { opponent: 'casual' }, gomoku);
    expect(one.tally('gomoku', 'casual').won).toBe(2);
    expect(warningsOf(one)).toEqual([expect.stringContaining('line 2: damaged')]);
  });
});

describe('settings', () => {
  test("copies keep each other's", () => {
    const home = scratchFolder();
    const [one, other] = [openStore(home), openStore(home)];
    other.settings();
    one.setSetting('theme', 'light');
    one.setSetting('zoom', '2');
    other.setSetting('language', 'zh');
    one.setSetting('zoom', '');
    expect(openStore(home).settings()).toEqual({ theme: 'light', language: 'zh' });
  });

  test.each(['{"format":"qiguan-settings","version":2}', '{ "theme": '])('%s is left alone', (text) => {
    const path = join(scratchFolder(), 'settings.json');
    writeFileSync(path, text);
    const store = openStore(join(path, '..'));
    store.setSetting('theme', 'light');
    expect(store.settings()).toEqual({ theme: 'light' });
    expect(warningsOf(store)).toEqual([expect.stringContaining(`${path} is left as it is`)]);
    expect(readFileSync(path, 'utf8')).toBe(text);
  });
});

test('a collection is kept once, with its broken levels in place, until it is removed', () => {
  const home = scratchFolder();
  const levels = [
    fail(verbatim('no keeper'), { line: 3 }),
    ok({ title: 'Room', setup: room, notes: { 0: 'Easy' } }),
  ];
  const added = openStore(home).addCollection({ game: 'sokoban', title: 'Mine', author: 'Me', levels });
  const store = openStore(home);
  expect(store.addCollection({ game: 'sokoban', title: 'Moved', author: '', levels }).id).toBe(added.id);
  expect(store.collections('sokoban')).toEqual([added]);
  store.removeCollection(added.id);
  expect(openStore(home).collections('sokoban')).toEqual([]);
});

test('QIGUAN_HOME overrides the usual place', () => {
  const home = scratchFolder();
  expect(homeOf({ QIGUAN_HOME: home })).toBe(home);
  expect(homeOf({ QIGUAN_HOME: '' })).toContain('qiguan');
});

// These files stand for what players have on their disks. Add a folder for a new version; never change this one.
test('the files of version 1 open', () => {
  const home = scratchFolder();
  cpSync(new URL('../fixtures/store-v1', import.meta.url), home, { recursive: true });
  const store = openStore(home);
  const lineOf = (game: string) => {
    const { session, outcome } = must(store.load(store.saves({ game })[0].id));
    return [session.line().join(' '), session.ply, outcome?.reason];
  };
  expect(lineOf('klotski')).toEqual(['b2:dr a1:r', 1, undefined]);
  expect(lineOf('sokoban')).toEqual(['r R R', 3, 'solved']);
  expect(lineOf('maze')).toEqual(['d r', 2, 'solved']);
  expect(lineOf('gomoku')).toEqual([FIVE, 9, 'five']);
  expect(lineOf('xiangqi')).toEqual(['h2e2 h9g7 draw', 3, undefined]);
  expect(store.saves({ game: 'xiangqi' })[0].match).toMatchObject({
    hinted: true,
    clock: { leftMs: [291000, 298500] },
  });
  expect(store.best('sokoban', room)).toEqual({
    moves: 3,
    counters: { pushes: 2 },
    solution: 'rRR',
    hinted: false,
  });
  expect(store.tally('gomoku', 'casual').won).toBe(1);
  expect(store.settings()).toEqual({ language: 'zh', theme: 'light' });
  expect(store.collections('sokoban')).toMatchObject([
    { title: 'Rooms', levels: [{ ok: true }, { ok: false }] },
  ]);
  expect(warningsOf(store)).toEqual([]);
});
