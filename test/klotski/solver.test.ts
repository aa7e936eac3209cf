import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Random } from '../../src/core/random.js';
import { must } from '../../src/core/result.js';
import { plainBudget } from '../../src/core/search.js';
import { Session } from '../../src/core/session.js';
import { formats } from '../../src/games/klotski/formats.js';
import { rules } from '../../src/games/klotski/rules.js';
import { solver } from '../../src/games/klotski/solver/index.js';
import type { KlotskiState } from '../../src/games/klotski/state.js';
import layouts from '../fixtures/reference/klotski-layouts.json' with { type: 'json' };
import { levelsOf } from '../support/collections.js';

type Measure = 'moves' | 'steps';
const open = (position: string, moves: string[] = []) => must(Session.open(rules, { position }, moves));
const FIRST = layouts[0].map.join('/');

/** The game's total once the solver has finished it, or null if it cannot. */
function finish(session: Session<KlotskiState>, measure: Measure): number | null {
  const solution = solver.solve(session.state, measure, plainBudget(Infinity));
  if (solution.status !== 'solved') return solution.status === 'unsolvable' ? null : Number.NaN;
  must(session.play(solution.moves));
  expect(session.outcome?.status).toBe('won');
  return measure === 'moves' ? session.ply : session.state.steps;
}

/** Breadth-first search through the rules alone. */
function fewest(start: KlotskiState, measure: Measure): number | null {
  const seen = new Map([[rules.position(start), { state: start, count: 0 }]]);
  for (const { state, count } of seen.values()) {
    if (rules.outcome(state)) return count;
    for (const move of rules.legal(state).filter((move) => measure === 'moves' || move.length === 4)) {
      const next = must(rules.play(state, move)).state;
      if (!seen.has(rules.position(next))) seen.set(rules.position(next), { state: next, count: count + 1 });
    }
  }
  return null;
}

test.each(layouts)('$name takes $moves moves or $steps steps', ({ map, moves, steps }) => {
  expect([finish(open(map.join('/')), 'moves'), finish(open(map.join('/')), 'steps')]).toEqual([
    moves,
    steps,
  ]);
});

test('the bundled levels are the solvable layouts, with their pars', () => {
  const levels = levelsOf(formats.read(readFileSync('levels/klotski/traditional.txt', 'utf8')));
  expect(
    levels.map(({ title, setup, tags }) => [title, setup.position, tags?.par, tags?.['par-steps']]),
  ).toEqual(
    layouts
      .filter(({ moves }) => moves)
      .map(({ name, map, moves, steps }) => [name, map.join('/'), `${moves}`, `${steps}`]),
  );
});

test.each([
  'a1hh/23hh/hhhh/hhhh/hhhh',
  'ha1h/h23h/b1hh/hhhh/hghh',
  'a1hh/23hh/b1b1/hbhh/h2hh',
  'ga1g/g23g/gggg/gggg/ghhg',
  'ga1g/g23g/gggg/gggg/gggg',
])('agrees with a plain search on %s and positions near it', (position) => {
  const random = new Random(4);
  const session = open(position);
  for (let round = 0; round < 2; round++) {
    for (const measure of ['moves', 'steps'] as const) {
      expect(finish(open(rules.position(session.state)), measure)).toBe(fewest(session.state, measure));
    }
    if (session.legal().length > 0) session.play(random.pick(session.legal()));
  }
});

test('the piece that moved last goes on for free', () => {
  const solution = solver.solve(open(FIRST).state, 'moves', plainBudget(Infinity));
  const moves = solution.status === 'solved' ? [...solution.moves] : [];
  const long = moves.findIndex((move) => move.length > 4);
  expect(finish(open(FIRST, [...moves.slice(0, long), moves[long].slice(0, 4)]), 'moves')).toBe(81);
});

test.each([
  ['time', plainBudget(-1)],
  ['memory', plainBudget(Infinity, 0)],
  ['patience', { ...plainBudget(Infinity), stopped: () => true }],
])('gives up when it runs out of %s', (_, budget) => {
  expect(solver.solve(open(FIRST).state, 'moves', budget)).toEqual({ status: 'timeout' });
});

test.each([
  ['easy', 15, 30],
  ['medium', 40, 65],
  ['hard', 80, 138],
] as const)('generates %s layouts from a seed', (difficulty, least, most) => {
  const [level, again, other] = [1, 1, 2].map((seed) => solver.generate(seed, difficulty, () => false));
  expect(again).toEqual(level);
  expect(other?.setup).not.toEqual(level?.setup);
  const session = open(level?.setup.position ?? '', level?.solution?.split(' '));
  expect([session.outcome?.status, `${session.ply}`]).toEqual(['won', level?.tags?.par]);
  expect(session.ply).toBeGreaterThanOrEqual(least);
  expect(session.ply).toBeLessThanOrEqual(most);
  expect(solver.generate(1, difficulty, () => true)).toBeNull();
});
