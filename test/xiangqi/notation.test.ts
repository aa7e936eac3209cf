import { describe, expect, test } from 'vitest';
import { OPENING_FEN } from '../../src/games/xiangqi/fen.js';
import { rules } from '../../src/games/xiangqi/rules.js';
import reference from '../fixtures/reference/xiangqi-notation.json' with { type: 'json' };
import { CROWDED_SOLDIERS, played, randomGame } from './games.js';

test.each(reference)('$iccs is $wxf and $chinese', ({ fen, iccs, wxf, chinese, chineseTraditional }) => {
  const { state } = played(fen);
  expect([rules.notate(state, iccs, 'wxf'), rules.notate(state, iccs, 'chinese')]).toEqual([wxf, chinese]);
  for (const word of [wxf, chinese, chineseTraditional]) expect(rules.notate(state, word, 'iccs')).toBe(iccs);
});

describe('other spellings', () => {
  const TWO_CHARIOTS = '3k5/9/9/1R7/9/9/1R7/9/9/4K4 w';
  test.each([
    [OPENING_FEN, 'h2e2', 'H2-E2 ｈ２ｅ２ c2.5 Ｃ２＝５ 砲二平五 包2平5'],
    [OPENING_FEN, 'h0g2', 'N2+3 傌二進三'],
    [OPENING_FEN, 'g0e2', 'b3+5 象三进五'],
    [TWO_CHARIOTS, 'b6f6', '+R=4 r+.4 前俥平四 前车八平四'],
    [TWO_CHARIOTS, 'b6b9', 'R8+3 车八进三'],
    ['4k4/9/3P1P3/3P1P3/9/9/9/9/9/3K5 w', 'd6e6', '-6=5 后六平五 后兵六平五 二六平五'],
    ['3k5/9/4P4/4P4/4P4/9/9/9/9/5K3 w', 'e6d6', 'P==6 .P.6 二兵平六'],
  ])('%s: %s', (fen, move, words) => {
    for (const word of words.split(' ')) expect(played(fen, word).history(), word).toEqual([move]);
  });
});

test.each([OPENING_FEN, CROWDED_SOLDIERS])(
  'every move of random games from %s reads back',
  (start) => {
    for (let seed = 1; seed <= 2; seed++) {
      const session = randomGame(seed, 60, start);
      for (let ply = 0; ply < session.ply; ply++) {
        const state = session.stateAt(ply);
        const moves = rules.legal(state);
        for (const notation of rules.notations) {
          const words = moves.map((move) => rules.notate(state, move, notation));
          expect(words.map((word) => rules.notate(state, word, 'iccs'))).toEqual(moves);
        }
      }
    }
  },
  30_000,
);
