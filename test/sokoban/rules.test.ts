import { describe, expect, test } from 'vitest';
import { Random } from '../../src/core/random.js';
import { must } from '../../src/core/result.js';
import { digitRows } from '../../src/games/sokoban/board.js';
import { sokoban } from '../../src/games/sokoban/index.js';
import { mutate } from '../support/mutation.js';
import { Player, verdict } from '../support/play.js';

const { rules } = sokoban;
const start = (position: string) => must(rules.start({ position }));
const ROOM = '#######|#@    #|# $   #|#    .#|#######';

describe('positions', () => {
  test.each([
    ['0000000/0111110/0173410/0111110', '#####|#@$.#|#####'],
    ['111111/1+3921/111111', '######|#+$* #|######'],
    ['6#|#p-b.#|6#', '######|#@ $.#|######'],
    [' ###|#@$.# *$| ###', ' ###|#@$.# *$| ###'],
  ])('%s is %s', (position, written) => expect(rules.position(start(position))).toBe(written));

  test('digits keep the keeper’s facing', () => {
    expect(digitRows(start('111111/182341/111111'))).toEqual(['111111', '182341', '111111']);
  });

  test('a walled-in goal counts only if it evens the numbers', () => {
    expect(start('#######|#@$ #.#|#######').warehouse.goals).toEqual([12]);
    expect(start('#######|#@$.#.#|#######').warehouse.goals).toEqual([10]);
  });

  test.each([
    ['#####|#@$x#|#####', /^line 2, column 4: "x"/],
    ['11111/153x1/11111', /^line 2, column 4: "x"/],
    ['#####|# $.#|#####', /no keeper/],
    ['######|#@$.@#|######', /^line 2, column 5: .*second keeper/],
    ['  #####|  #@$.#|  ## ##', /^line 3, column 5: the walls do not enclose/],
    ['######|#@$$.#|######', /2 boxes but 1 goal$/],
    ['###|#@#|###', /no boxes/],
    ['256#', /at most 255/],
    ['', /no keeper/],
  ])('%s is refused', (position, why) => expect(verdict(rules.start({ position }))).toMatch(why));

  test('a mutated position is refused or reads back', () => {
    const random = new Random(6);
    for (let trial = 0; trial < 2000; trial++) {
      const state = rules.start({ position: mutate(random.pick([ROOM, '111111/1+3921/111111']), random) });
      if (state.ok) expect(rules.board(start(rules.position(state.value)))).toEqual(rules.board(state.value));
      else expect(state.error.text.en).not.toMatch(/undefined|NaN/);
    }
  });
});

describe('moves', () => {
  test('history writes pushes as capitals, whatever was typed', () => {
    const player = new Player(sokoban, ROOM);
    player.session.play('D3rURd');
    expect([player.played, player.session.state.pushes, player.session.state.facing]).toEqual([
      'dRRRurD',
      4,
      'down',
    ]);
    expect(player.session.play('u')).toMatchObject({ error: { code: 'game-over' } });
  });

  test.each([
    ['#####|#@$.#|#####', 'l', /a wall blocks the way left/],
    ['#####|#.@$#|#####', 'r', /a wall is behind it/],
    ['#######|#@$$..#|#######', 'r', /another box is behind it/],
  ])('in %s, %s is refused', (position, move, why) =>
    expect(verdict(rules.play(start(position), move))).toMatch(why),
  );

  test('a keeper on the last goal is no win, and a cornered box is a deadlock', () => {
    const { session } = new Player(sokoban, '######|#.@$ #|######').press('right left left');
    expect([session.outcome, rules.details?.(session.state)]).toEqual([null, { deadlocked: true }]);
  });
});

describe('controls', () => {
  test('a dash stops at a wall or a box', () => {
    expect(new Player(sokoban, ROOM).dash('right').press('down').dash('left').played).toBe('rrrrdll');
  });

  test('a click walks round boxes', () => {
    expect(new Player(sokoban, ROOM).press('down').click(3, 2).played).toBe('durrd');
  });

  test('a box and then a square pushes it there in the fewest moves', () => {
    const { session } = new Player(sokoban, ROOM).click(2, 2).click(5, 3);
    expect([session.outcome?.status, session.ply]).toEqual(['won', 7]);
  });

  test('a box is not pushed past the goal that wins', () => {
    const player = new Player(sokoban, '#######|#@$ . #|#######').click(2, 1);
    expect(player.control.destinations).toEqual([10, 11]);
    expect([player.click(5, 1).played, player.notice]).toEqual(['', 'The box cannot be pushed there.']);
    expect(player.press('back').control.selected).toBeNull();
  });
});
