import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../cli/support.js';
import { DOWN, ENTER, type ScreenOptions, TestScreen, UP } from '../support/screen.js';
import { eventually, joined, LOOPBACK, relay } from './support.js';

const QUIETLY = `--host ${LOOPBACK} --no-announce --port 0`;

async function open(words: string, user: string, home = scratchFolder(), options: ScreenOptions = {}) {
  const variables = { QIGUAN_HOME: home, USER: user };
  const screen = await TestScreen.open(`${words} --no-animations`, { ...options, variables });
  onTestFinished(async () => void (await screen.close()));
  return screen;
}

async function hosting(words: string, home?: string) {
  const ann = await open(`host ${words} ${QUIETLY}`, 'ann', home);
  await ann.waitFor(/127\.0\.0\.1:\d+/);
  return { ann, port: Number(/127\.0\.0\.1:(\d+)/.exec(ann.text)[1]) };
}

async function pair(words: string) {
  const { ann, port } = await hosting(words);
  const bo = await open(`join ${LOOPBACK}:${port}`, 'bo');
  await ann.waitFor('bo sat down');
  await bo.waitFor('ann');
  return { ann, bo, port };
}

const move = (screen: TestScreen, word: string) => screen.press(':', word, ENTER);

test("Black's Xiangqi board is flipped, and its arrows go the way they point", async () => {
  const { ann, bo } = await pair('xiangqi');
  expect(ann.text).toMatch(/a +b +c +d/);
  expect(bo.text).toMatch(/i +h +g +f/);
  await move(bo, 'h9g7');
  await bo.waitFor('not your turn');
  await bo.press('\x15', ENTER);
  await move(ann, 'h2e2');
  await bo.waitFor('Your move');
  await bo.press(ENTER, UP, ENTER);
  await ann.waitFor('e9e8');
});

test('offers come as cards; the game is kept by both, reviewed, and played again', async () => {
  const { ann, bo } = await pair('gomoku --size 9');
  await move(ann, 'e5');
  await ann.press('u');
  await bo.waitFor('Allow it');
  await bo.press(DOWN, ENTER);
  await ann.waitFor('taken back');
  await move(ann, 'd4');
  await move(ann, 'draw');
  await bo.clickOn('Accept the draw');
  await ann.waitFor('Rematch');
  for (const { store } of [ann, bo])
    expect(store.saves()).toMatchObject([
      { match: { opponent: 'remote' }, outcome: { reason: 'agreement' } },
    ]);
  await ann.press(ENTER);
  await ann.clickOn('Review');
  await bo.clickOn('Accept the rematch');
  await bo.waitFor(/Game 2[\s\S]*Black +You/);
  await ann.waitFor(/Game 2[\s\S]*White +You/);
});

test('the code is asked for, and a latecomer watches and chats', async () => {
  const { ann, port } = await hosting('gomoku --code 4821');
  expect(ann.text).toContain('Join code: 4821');
  await joined(port, { name: 'bo', token: '0123456789abcdef', code: '4821' });
  const cy = await open(`join ${LOOPBACK}:${port} --lang zh`, 'cy');
  await cy.waitFor('两个座位都有人了');
  await cy.press(ENTER);
  await cy.waitFor('请向开局的人索取');
  await cy.press('1', ENTER);
  await cy.waitFor('口令不对');
  await cy.press('4821', ENTER);
  await cy.waitFor('1 人观战');
  await cy.press(ENTER, '\t', '好棋', ENTER);
  await ann.waitFor('(cy) 好棋');
  await move(ann, 'h8');
  await cy.waitFor(/1 h8/);
});

test('a dropped link shows at both ends', async () => {
  const { ann, port } = await hosting('gomoku');
  const link = await relay(port);
  const bo = await open(`join ${LOOPBACK}:${link.port}`, 'bo');
  await bo.waitFor('Black to move');
  await move(ann, 'h8');
  await bo.waitFor('Your move');
  link.snap();
  await bo.waitFor('The link is down');
  await bo.waitFor('Connected again');
  await bo.press('q');
  await bo.waitFor('The game is still going');
  await bo.press('y');
  await ann.waitFor('bo is disconnected');
});

test('resigning on the way out is kept as a loss', async () => {
  const { ann, bo } = await pair('gomoku');
  await move(ann, 'h8');
  await bo.waitFor('Your move');
  await bo.press('q');
  await bo.clickOn('Resign and leave');
  await ann.waitFor('You win');
  await bo.exit;
  expect(bo.store.saves()).toMatchObject([{ outcome: { winner: 'black', reason: 'resignation' } }]);
});

test('the Host screen resumes a game', async () => {
  const home = scratchFolder();
  const { ann, port } = await hosting('xiangqi', home);
  const bo = await joined(port);
  await ann.waitFor('bo sat down');
  await move(ann, 'h2e2');
  await ann.close();
  await eventually(() => expect(bo.link).toBe('down'));
  const again = await open(`host --host ${LOOPBACK} --no-announce`, 'ann', home);
  await again.clickOn('1 move');
  await eventually(() => expect(bo.link).toBe('up'));
  await bo.play('h9g7');
  await again.waitFor(/h2e2 +h9g7/);
});
