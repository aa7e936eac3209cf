import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { must } from '../../src/core/result.js';
import { DIFFICULTIES, plainBudget } from '../../src/core/search.js';
import { Session } from '../../src/core/session.js';
import { engine } from '../../src/games/gomoku/engine/index.js';
import { formats } from '../../src/games/gomoku/formats/index.js';
import { rules } from '../../src/games/gomoku/rules.js';
import { levelsOf } from '../support/collections.js';
import { words } from './support.js';

const levels = levelsOf(formats.read(readFileSync('levels/gomoku/puzzles.txt', 'utf8')));

it('holds at least 40 different puzzles, named in both languages and in rising difficulty', () => {
  expect(new Set(levels.map(({ setup }) => setup.position)).size).toBeGreaterThanOrEqual(40);
  expect(levels.filter(({ tags }) => !tags?.['title-en'] || !tags['title-zh'])).toEqual([]);
  const grades = levels.map(({ tags }) => DIFFICULTIES.indexOf(tags?.difficulty as 'easy'));
  expect(grades).toEqual(grades.toSorted());
  expect(new Set(grades)).toEqual(new Set([0, 1, 2]));
});

it('gives each a solution of the stated length, which the engine proves', () => {
  for (const { title, setup, solution = '', tags } of levels) {
    const winIn = Number(tags?.['win-in']);
    const start = must(rules.start(setup));
    const session = must(Session.open(rules, setup, words(solution)));
    expect([session.outcome?.winner, session.ply], title).toEqual([start.turn, 2 * winIn - 1]);
    const found = engine.think(start, { strength: 'master', seed: 0, depth: 1 }, plainBudget(Infinity));
    expect([found.best, found.mateIn], title).toEqual([words(solution)[0], winIn]);
  }
});
