import { expect, test } from 'vitest';
import { must } from '../../src/core/result.js';
import { DIFFICULTIES, plainBudget } from '../../src/core/search.js';
import { maze } from '../../src/games/maze/index.js';
import { solver } from '../../src/games/maze/solver.js';
import { trailOf } from '../../src/games/maze/trail.js';
import { Player, verdict } from '../support/play.js';

const { rules } = maze;
const SMALL = '113/302/032';

test('is drawn in tiles', () => {
  expect(rules.board(new Player(maze, SMALL).session.state)).toEqual([
    '#######',
    '#@    #',
    '### # #',
    '# #   #',
    '# ### #',
    '#   #.#',
    '#######',
  ]);
});

test('a position gains its border, and the player’s place away from the start', () => {
  expect(rules.position(new Player(maze, '00/00').press('right').session.state)).toBe('13/02@1,0');
});

test.each([
  ['13/04', /^line 2, column 2: "4"/],
  ['13/022', /^line 2, column 3: this row is 3 wide/],
  ['13', /from 2 to 2000/],
  ['13/02@2,0', /not a place/],
  ['13/02@', /not a place/],
])('%s is refused', (position, why) => expect(verdict(rules.start({ position }))).toMatch(why));

test('a wall refuses a letter, and only stops a key', () => {
  const player = new Player(maze, SMALL).press('down up left fire');
  expect(player.played).toBe('');
  expect(verdict(player.session.play('d'))).toBe('a wall blocks the way down from 0,0');
});

test('a dash runs round bends to a junction, or once round a ring', () => {
  const player = new Player(maze, SMALL);
  expect(player.dash('right').played).toBe('r');
  expect(player.dash('down').played).toBe('rdr');
  expect(new Player(maze, '133/022/113').dash('right').played).toBe('rdlu');
});

test('a click walks a shortest way, if there is one', () => {
  const player = new Player(maze, SMALL);
  expect(player.click(0, 2).notice).toBe('There is no way there.');
  expect(player.click(1, 1).played).toBe('rd');
});

test('a click does not solve the maze, but follows the trail or a straight passage', () => {
  const snake = '11111113/11111112/01111113';
  const player = new Player(maze, snake);
  expect(player.click(7, 2).notice).toMatch(/^Too far/);
  expect(player.click(7, 0).played).toBe('r'.repeat(7));
  expect(player.click(2, 1).notice).toMatch(/^Too far/);
  expect(player.click(3, 1).played).toBe('rrrrrrrdllll');
  expect(player.click(0, 0).played).toMatch(/dllllrrrrulllllll$/);
  expect(player.click(1, 1).played).toMatch(/ulllllllrrrrrrrdllllll$/);
});

test('the trail follows play, undo and a change of course', () => {
  const { session } = new Player(maze, SMALL);
  const counts = () => [
    trailOf(session.state).crossings(0, 'right'),
    trailOf(session.state).crossings(4, 'up'),
  ];
  session.play('rdu');
  expect(counts()).toEqual([1, 2]);
  session.seek(1);
  session.play('l');
  expect(counts()).toEqual([2, 0]);
  expect([1, 4].map(trailOf(session.state).visited)).toEqual([true, false]);
});

test('the solver finds a shortest way from where the player stands, or proves that there is none', () => {
  const solve = (position: string) =>
    solver.solve(must(rules.start({ position })), undefined, plainBudget(1000));
  expect(solve(`${SMALL}@1,1`)).toEqual({ status: 'solved', moves: ['r', 'd'], optimal: true });
  expect(solve(`${SMALL}@0,1`)).toEqual({ status: 'unsolvable' });
});

test.each(DIFFICULTIES)('a generated %s maze is won by its solution', (difficulty) => {
  const level = solver.generate(1, difficulty, () => false);
  const { session } = new Player(maze, level?.setup.position ?? '');
  session.play(level?.solution ?? '');
  expect(session.outcome?.status).toBe('won');
});
