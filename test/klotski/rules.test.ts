import { describe, expect, test } from 'vitest';
import { klotski } from '../../src/games/klotski/index.js';
import { Player, verdict } from '../support/play.js';

const { rules } = klotski;
const FIRST = 'fa1c/2232/bd1e/2gg2/gihg';

test.each([
  ['fa1c/2232/bd1e/2gg2', /5 rows, not 4/],
  ['fa1c/2232/bd1e/2gg2/gihgg', /^line 5, column 5: a row has 4 cells/],
  ['fa1c/2222/bd1e/2gg2/gihg', /^line 1, column 2: .*Cao Cao/],
  ['fa1c/2232/bdhe/2gg2/gihg', /^line 3, column 2: the general d/],
  ['fa1c/2232/bd1e/2g12/gihg', /^line 4, column 2: a soldier/],
  ['fa1c/2232/bd1e/2gg2/2ihg', /^line 5, column 1: the mark 2/],
  ['a1a1/2323/hhhh/hhhh/hhhh', /^line 1, column 3: .*second Cao Cao/],
  ['hhhh/hhhh/hhhh/hhhh/hhhh', /no Cao Cao/],
])('%s is refused', (position, why) => expect(verdict(rules.start({ position }))).toMatch(why));

test.each([
  ['b1:u', 'there is no piece on b1'],
  ['b2:dd', 'the piece cannot go down from b1: it would leave the board'],
  ['b2:r', 'the piece cannot go right from b2: the piece on c2 is in the way'],
  ['e1:u', expect.stringMatching(/is not a move/)],
])('%s says why it cannot be played', (move, why) => {
  expect(verdict(new Player(klotski, FIRST).session.play(move))).toEqual(why);
});

test('lists slides round corners by a shortest path', () => {
  expect(new Player(klotski, FIRST).session.legal().sort().join(' ')).toBe(
    'a1:r a1:rr b2:d b2:dr c2:d c2:dl d1:l d1:ll',
  );
});

test('slides of one piece merge, keep every step, and are written from the top-left cell', () => {
  const { session } = new Player(klotski, FIRST);
  session.play(['B2:D', 'b1:r', 'c1:l', 'c2:d', 'c3:d']);
  expect([session.history(), session.state.steps]).toEqual([['b2:drl', 'c2:d', 'b3:d'], 5]);
  session.seek(1);
  session.undo();
  expect(rules.position(session.state)).toBe(FIRST.replace('i', 'h'));
});

test('run lengths cannot blow a slide up, but a long one from the history plays again', () => {
  const { session } = new Player(klotski, FIRST);
  expect(verdict(session.play('b2:999999(du)'))).toMatch(/more than 100 characters/);
  expect(verdict(session.play(`b2:${'du'.repeat(500)}`))).toBe('ok');
  expect(session.state.steps).toBe(1000);
});

test('Cao Cao over the exit ends the game', () => {
  const { session } = new Player(klotski, 'a1hh/23hh/hhhh/hhhh/hhhg');
  session.play('b4:3dr');
  expect(session.outcome?.reason).toBe('solved');
  expect(session.play('d1:u')).toMatchObject({ error: { code: 'game-over' } });
});

describe('controls', () => {
  test('Fire selects, arrows aim, and Fire slides round a corner', () => {
    const player = new Player(klotski, FIRST).press('up fire down right fire');
    expect([player.played, player.control]).toEqual(['b2:dr', { cursor: { x: 2, y: 4 }, selection: null }]);
  });

  test('the cursor crosses a piece in one step', () => {
    expect(new Player(klotski, FIRST).press('up up up right').control.cursor).toEqual({ x: 3, y: 1 });
  });

  test('an unreachable place is refused, and the piece stays selected', () => {
    const player = new Player(klotski, FIRST).press('up fire up fire');
    expect([player.played, player.notice]).toEqual(['', 'The piece cannot get there.']);
    expect(player.press('down down fire').played).toBe('b2:d');
  });

  test.each(['up fire fire', 'up fire down back'])('%s deselects', (keys) => {
    expect(new Player(klotski, FIRST).press(keys).control.selection).toBeNull();
  });

  test('a dash slides at once, and the cursor follows', () => {
    expect(new Player(klotski, FIRST).press('up').dash('down').dash('right').dash('right').played).toBe(
      'b2:dr',
    );
  });

  test('a click on any cell that the piece would cover places it', () => {
    expect(new Player(klotski, FIRST).click(0, 4).click(2, 4).click(0, 2).click(0, 4).played).toBe(
      'a1:rr a3:d',
    );
  });
});
