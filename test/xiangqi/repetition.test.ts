import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { OPENING_FEN } from '../../src/games/xiangqi/fen.js';
import { rules } from '../../src/games/xiangqi/rules.js';
import reference from '../fixtures/reference/xiangqi-repetition.json' with { type: 'json' };
import { played } from './games.js';

const CORPUS = new URL('../../../shared/corpus/xiangqi/repetition.json', import.meta.url);
const SHUFFLE = 'h0g2 h9g7 g2h0 g7h9 ';

function expectVerdict({ fen, moves, result }: (typeof reference)[number]) {
  const { outcome } = played(fen, moves);
  const scores = { red: '1-0', black: '0-1', white: '' };
  expect(outcome ? (outcome.winner ? scores[outcome.winner] : '1/2-1/2') : '*', fen).toBe(result);
}

test.each(reference)('$why', expectVerdict);

describe.skipIf(!existsSync(CORPUS))('the corpus', () => {
  test('agrees on every chase', () => {
    const cases = JSON.parse(readFileSync(CORPUS, 'utf8'));
    expect(cases.length).toBeGreaterThan(0);
    for (const chase of cases) expectVerdict(chase);
  });
});

test.each([
  ['repetition', OPENING_FEN, SHUFFLE],
  ['perpetual-check', '4k4/R8/9/9/9/9/9/9/9/3K5 w', 'a8a9 e9e8 a9a8 e8e9 '],
  ['perpetual-chase', '4k4/9/9/2c6/9/1R7/9/9/9/3K5 w', 'b4c4 c6b6 c4b4 b6c6 '],
])('the reason is %s', (reason, fen, cycle) => {
  expect(played(fen, cycle.repeat(2)).outcome?.reason).toBe(reason);
});

describe('rulesFrom', () => {
  test('lets a game repeat and outlast the move limit, and counts afresh from that ply', () => {
    const session = played(OPENING_FEN, SHUFFLE.repeat(51), { rulesFrom: '200' });
    expect(session.outcome).toBeNull();
    session.play(SHUFFLE.trim().split(' '));
    expect(session.outcome?.reason).toBe('repetition');
  });

  test('holds off a draw by material, but not a mate', () => {
    const bare = '4k4/9/9/9/9/9/9/9/9/3K5 w';
    expect(played(bare, 'd0d1', { rulesFrom: '2' }).outcome).toBeNull();
    expect(played(bare, 'd0d1 e9e8', { rulesFrom: '2' }).outcome?.reason).toBe('material');
    expect(played('4k4/R8/1R7/9/9/9/9/9/9/3K5 w', 'b7b9', { rulesFrom: '9' }).outcome?.reason).toBe(
      'checkmate',
    );
  });

  test('must be a count', () => {
    expect(rules.start({ position: OPENING_FEN, options: { rulesFrom: '-1' } }).ok).toBe(false);
  });
});
