import { PassThrough, Writable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { describe, expect, test, vi } from 'vitest';
import { fail } from '../../src/core/result.js';
import { verbatim } from '../../src/core/text.js';
import { play, ROOM, run, scratchFile } from '../cli/support.js';
import { inlineSearcher } from '../support/inline-searcher.js';

const room = ['sokoban', '--position', ROOM];

describe('words', () => {
  test('moves come in any case, with run lengths, comments and move numbers', async () => {
    const state = await play(room, '1. U, d # no: l\n2. 3R');
    expect(state).toMatchObject({ status: 'won', reason: 'solved', moves: 5, pushes: 2, legal: [] });
    expect(state.history).toEqual(['u', 'd', 'r', 'R', 'R']);
  });

  test('the first refused word stops the script, and none of it is played', async () => {
    const { code, err, state } = await run([...room, '--json'], 'u\n  d rul5u d\nr');
    expect(code).toBe(1);
    expect(state().history).toEqual(['u', 'd']);
    expect(state().error).toMatchObject({ code: 'illegal-move', line: 2, word: 'rul5u' });
    expect(err).toBe(`qiguan: line 2, "rul5u": ${state().error.message}\n`);
  });

  test.each([
    ['what', 'unknown-word'],
    ['l', 'illegal-move'],
    ['rrr l', 'game-over'],
    ['rrr hint', 'game-over'],
    ['undo', 'unavailable'],
    ['r redo', 'unavailable'],
    ['next', 'unavailable'],
    ['previous', 'unavailable'],
    ['urrd go', 'unavailable'],
  ])('%s is %s', async (script, code) => {
    expect((await play(room, script)).error.code).toBe(code);
  });

  test('a refused word cannot steer the terminal', async () => {
    const { out, err } = await run([...room, '--json'], '\x1b[2J\x9b');
    expect(out + err).not.toMatch(/[^\P{Cc}\n]/u);
  });

  test('keys drive the controls, and a wall is only a bump', async () => {
    expect((await play(room, 'left LEFT right right right')).history).toEqual(['r', 'R', 'R']);
    expect((await play('gomoku', 'fire right enter back')).history).toEqual(['h8', 'i8']);
    expect((await play('klotski', 'up fire down fire')).history).toEqual(['b2:d']);
  });

  test('undo, redo and restart move along the history', async () => {
    expect((await play(room, 'udr undo undo redo')).history).toEqual(['u', 'd']);
    expect((await play(room, 'udr restart redo')).history).toEqual(['u']);
  });

  test('level words change level, passing over a broken one', async () => {
    const level = (title: string, row: string) => `; ${title}\n#####\n${row}\n#####\n\n`;
    const file = scratchFile(level('a', '#@$.#') + level('b', '#@$ #') + level('c', '#.$@#'));
    const levelAfter = async (script: string) => (await play(['sokoban', '--file', file], script)).level;
    expect(await levelAfter('r next')).toBe(3);
    expect(await levelAfter('last previous')).toBe(1);
    expect(await levelAfter('last first first')).toBe(1);
    expect((await play(['sokoban', '--file', file], 'last next')).error.code).toBe('unavailable');
  });

  test('mazes go on growing past the last level', async () => {
    expect(await play('maze', 'last next')).toMatchObject({ level: null, title: '31×31' });
  });

  test('show prints the state then and there', async () => {
    expect((await run([...room, '--json'], 'r show r')).lines().map(({ moves }) => moves)).toEqual([1, 2]);
  });

  test('a character may be cut between chunks, and a byte order mark is ignored', async () => {
    const bytes = [...Buffer.from('\ufeff炮二平五')].map((byte) => Uint8Array.of(byte));
    expect((await run('xiangqi --json', bytes)).state().history).toEqual(['h2e2']);
  });

  test('100,000 moves are ordinary', async () => {
    expect((await play(room, 'u d\n'.repeat(50_000))).moves).toBe(100_000);
    expect((await play(room, 'ud'.repeat(50_000))).moves).toBe(100_000);
  });

  test('the text is the board and a status line', async () => {
    expect((await run(room, 'rr')).out).toBe(
      '#######\n#     #\n#  @$.#\n#     #\n#######\nSokoban | 2 moves | 1 push | Playing\n',
    );
    expect((await run('gomoku --lang zh', 'h8 resign')).out).toContain('黑方胜：认输');
  });
});

describe('the computer', () => {
  test('a hint names a move until the next one is played', async () => {
    expect(await play(room, 'hint')).toMatchObject({ hint: 'r', moves: 0 });
    expect(await play(room, 'hint u')).not.toHaveProperty('hint');
    expect((await run(room, 'hint')).out).toMatch(/^Hint: r\n/);
  });

  test('go follows one solution to the end', async () => {
    const searcher = inlineSearcher();
    const solve = vi.spyOn(searcher, 'solve');
    const state = await play('klotski', 'go '.repeat(81), { searcher: async () => searcher });
    expect(state).toMatchObject({ status: 'won', moves: 81 });
    expect(solve).toHaveBeenCalledOnce();
  });

  test('the opponent replies, the same way under the same seed', async () => {
    const game = () => play('xiangqi --opponent beginner --seed 7', 'h2e2 go');
    const state = await game();
    expect(state).toMatchObject({ moves: 4, turn: 'red' });
    expect((await game()).history).toEqual(state.history);
  });

  test('it opens when the player takes the second side, and its move cannot be undone alone', async () => {
    const state = await play('xiangqi --opponent beginner --side black', 'undo');
    expect(state).toMatchObject({ moves: 1, turn: 'black', error: { code: 'unavailable' } });
  });

  test("undo and redo go from one of the player's turns to the next", async () => {
    const { lines } = await run('xiangqi --opponent beginner --json', 'h2e2 show undo show redo');
    expect(lines().map(({ moves }) => moves)).toEqual([2, 0, 2]);
    expect(lines()[2].history).toEqual(lines()[0].history);
  });

  test('it answers an offer of a draw, and nobody resigns for it', async () => {
    expect((await play('xiangqi --opponent beginner', 'draw')).history[1]).toMatch(/^(accept|decline)$/);
    expect((await play('xiangqi --opponent beginner', 'resign:black')).error.code).toBe('illegal-move');
  });

  test('a move that gets no reply is taken back', async () => {
    const think = () => ({ result: Promise.resolve(fail(verbatim('broken'))), stop() {} });
    const searcher = async () => ({ ...inlineSearcher(), think });
    const state = await play('xiangqi --opponent casual', 'h2e2', { searcher });
    expect(state).toMatchObject({ moves: 0, error: { code: 'unavailable', message: 'broken' } });
  });
});

describe('--follow', () => {
  test('one line at the start and one for each input line, whatever it holds', async () => {
    const { code, err, lines } = await run(
      'gomoku --json --follow',
      'h8 i9\n\nj10 h8 k11\nundo a1 show\nundo\nredo',
    );
    expect(lines().map(({ played }) => played)).toEqual([[], ['h8', 'i9'], [], ['j10'], ['a1'], [], ['a1']]);
    expect(lines().map(({ error }) => error?.line)).toEqual([
      undefined,
      undefined,
      undefined,
      3,
      undefined,
      undefined,
      undefined,
    ]);
    expect(lines().some((state) => 'history' in state)).toBe(false);
    expect({ code, err }).toEqual({ code: 0, err: '' });
  });

  test('a slide that continues the last one is still reported', async () => {
    const { lines } = await run('klotski --json --follow', 'b2:d\nb1:r\n');
    expect(lines().map(({ played, moves }) => [played, moves])).toEqual([
      [[], 0],
      [['b2:d'], 1],
      [['b1:r'], 1],
    ]);
  });

  test('a reader that stops reading stops the script, and an abort ends it', async () => {
    const stalled = new Writable({ highWaterMark: 1, write() {} });
    const input = new PassThrough();
    input.write('u d\n'.repeat(1000));
    const ending = new AbortController();
    const running = run([...room, '--json', '--follow'], '', {
      input,
      output: stalled,
      signal: ending.signal,
    });
    await vi.waitFor(() => expect(stalled.writableLength).toBeGreaterThan(0));
    const held = stalled.writableLength;
    await setImmediate();
    expect(stalled.writableLength).toBe(held);
    expect(held).toBeLessThan(1000);
    ending.abort();
    expect((await running).code).toBe(0);
  });
});
