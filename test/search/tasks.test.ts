import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { must } from '../../src/core/result.js';
import { timeForMove } from '../../src/search/clock.js';
import { LineSplitter } from '../../src/search/lines.js';
import { inlineSearcher } from '../support/inline-searcher.js';
import { xiangqiLine } from './support.js';

const REQUEST = { strength: 'master', seed: 1, depth: 2, timeMs: Infinity };
const RED_FAR_AHEAD = '3k5/9/9/9/9/9/9/9/R8/RN2K4 w - - 0 1';

describe('a draw offer', () => {
  test.each([
    ['is taken by the side that is lost', RED_FAR_AHEAD, 'draw', 'accept', -1],
    ['is refused by the side that wins, on its own turn', RED_FAR_AHEAD, 'draw:black', 'decline', 1],
  ])('%s', async (_, position, offer, best, sign) => {
    const analysis = must(await inlineSearcher().think(xiangqiLine([offer], position), REQUEST).result);
    expect([analysis.best, Math.sign(analysis.score)]).toEqual([best, sign]);
  });
});

test.each([
  [{ ...xiangqiLine(), game: 'constructor' }, /no game called/],
  [{ ...xiangqiLine(), game: 'maze' }, /no computer player/],
  [xiangqiLine(['a0a5']), /move 1 \(a0a5\)/],
  [xiangqiLine(['resign']), /game is over/],
])('a line that cannot be searched is a failure: %#', async (line, text) => {
  expect((await inlineSearcher().think(line, REQUEST).result).error.text.en).toMatch(text);
});

test('a solver starts from the last move, and a won level needs no more', async () => {
  const solve = async (moves) => {
    const line = { game: 'sokoban', setup: { position: '######|#@$ .#|######' }, moves };
    return must(await inlineSearcher().solve(line, { timeMs: Infinity }).result).moves;
  };
  expect(await solve(['r'])).toEqual(['R']);
  expect(await solve(['rr'])).toEqual([]);
});

describe('the time for a move', () => {
  test('is never all that is left', () => {
    const clocks = fc.record({
      leftMs: fc.integer({ min: -1000, max: 1e7 }),
      incrementMs: fc.integer({ min: -10, max: 1e5 }),
      movesToGo: fc.option(fc.nat(100), { nil: undefined }),
    });
    const fits = (clock) => timeForMove(clock) >= 0 && timeForMove(clock) <= Math.max(0, clock.leftMs * 0.75);
    fc.assert(fc.property(clocks, fits), { seed: 1 });
  });

  test('lasts a long game, and grows with an increment or a near time control', () => {
    let leftMs = 60_000;
    for (let move = 0; move < 100; move++) leftMs -= timeForMove({ leftMs, incrementMs: 0 }) + 5;
    expect(leftMs).toBeGreaterThan(500);
    const plain = timeForMove({ leftMs: 60_000, incrementMs: 0 });
    expect(timeForMove({ leftMs: 60_000, incrementMs: 1000 })).toBe(plain + 800);
    expect(timeForMove({ leftMs: 60_000, incrementMs: 0, movesToGo: 2 })).toBeGreaterThan(10 * plain);
  });
});

test('lines may end in any way and be cut anywhere', () => {
  const splitter = new LineSplitter();
  const lines = [...Buffer.from('\ufeffone\r\n\r\n 炮 two \rthree\n')].flatMap((byte) =>
    splitter.push(Uint8Array.of(byte)),
  );
  expect(lines).toEqual(['one', '炮 two', 'three']);
});
