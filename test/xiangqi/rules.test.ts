import { describe, expect, test } from 'vitest';
import { explain, must } from '../../src/core/result.js';
import { advance } from '../../src/games/xiangqi/advance.js';
import { OPENING_FEN } from '../../src/games/xiangqi/fen.js';
import { legalMoves } from '../../src/games/xiangqi/legal.js';
import { rules } from '../../src/games/xiangqi/rules.js';
import { capturedPieces, type XiangqiState } from '../../src/games/xiangqi/state.js';
import perftCases from '../fixtures/reference/xiangqi-perft.json' with { type: 'json' };
import { played } from './games.js';

function perft(state: XiangqiState, depth: number): number {
  const moves = legalMoves(state.board, state.turn);
  if (depth === 1) return moves.length;
  return moves.reduce((sum, move) => sum + perft(advance(state, move), depth - 1), 0);
}

describe('move-tree sizes', () => {
  const MOST_NODES = 100_000;
  test.each(perftCases)(
    '$fen',
    ({ fen, nodes }) => {
      const depth = nodes.filter((count) => count <= MOST_NODES).length;
      expect(perft(played(fen).state, depth)).toBe(nodes[depth - 1]);
    },
    30_000,
  );
});

describe('an illegal move says why', () => {
  test.each([
    [OPENING_FEN, 'b0d1', "the horse's leg is blocked at c0"],
    ['4k4/9/9/9/9/9/9/9/1R7/1N1K5 w', 'b0c2', "the horse's leg is blocked at b1"],
    ['4k4/9/9/9/9/9/9/9/3R5/2BK5 w', 'c0e2', "the elephant's eye is blocked at d1"],
    ['4k4/9/9/9/9/2B6/9/9/3R5/3K5 w', 'c4e6', 'an elephant may not cross the river'],
    ['4k4/9/9/9/9/9/9/9/3R5/3K5 w', 'd0c0', 'the general and the advisors may not leave the palace'],
    ['4k4/9/9/9/9/9/9/9/3R5/3K5 w', 'd0e0', 'the generals would face each other'],
    ['3rk4/9/9/9/9/9/9/9/3R5/3K5 w', 'd1c1', 'your general would be in check from the chariot on d9'],
    [OPENING_FEN, 'h2h7', 'a cannon needs a screen to jump over when it captures'],
    [OPENING_FEN, 'h2h8', 'the way is blocked at h7'],
    ['4k4/c8/9/p8/9/9/P8/9/C8/3K5 w', 'a1a8', 'a cannon jumps only one screen'],
    [OPENING_FEN, 'a3b3', 'a soldier moves sideways only after crossing the river'],
    [OPENING_FEN, 'a3a2', 'a soldier never moves backward'],
    [OPENING_FEN, 'a0b1', 'a chariot moves along a rank or a file'],
    [OPENING_FEN, 'a0a3', 'your own piece stands on a3'],
    [OPENING_FEN, 'e4e5', 'there is no piece on e4'],
    [OPENING_FEN, 'a6a5', "it is Red's move, and the piece on a6 is not red"],
    [OPENING_FEN, 'H3+4', 'no red horse stands where the move says'],
    [OPENING_FEN, '车一退一', 'the chariot would leave the board'],
    [
      '3k5/9/9/1R7/9/9/1R7/9/9/4K4 w',
      'R8=7',
      'more than one piece can make that move: write one of b6c6, b3c3',
    ],
  ])('%s: %s', (fen, move, why) => {
    expect(played(fen).play(move)).toMatchObject({ error: { code: 'illegal-move', text: { en: why } } });
  });

  test.each(['', 'h2', 'h2e2x', 'j0j1', 'C2=0', '炮二平', '龙二平五', '__proto__'])(
    '"%s" is no move',
    (word) => {
      expect(played(OPENING_FEN).play(word)).toMatchObject({ error: { code: 'unknown-word' } });
    },
  );
});

describe('endings', () => {
  test.each([
    ['checkmate', 'red', '4k4/R8/1R7/9/9/9/9/9/9/3K5 w', 'b7b9'],
    ['stalemate', 'red', '3k5/9/R8/9/9/9/9/9/9/4K4 w', 'a7a8'],
    ['no-capture', null, '4k4/R8/1R7/9/9/9/9/9/9/3K5 w - - 119 90', 'b7b6'],
    ['checkmate', 'red', '4k4/R8/1R7/9/9/9/9/9/9/3K5 w - - 119 90', 'b7b9'],
    ['material', null, '4k4/9/9/9/9/9/9/9/3p5/3K1A3 w', 'd0d1'],
  ])('%s, won by %s', (reason, winner, fen, move) => {
    expect(played(fen).outcome).toBeNull();
    const session = played(fen, move);
    expect(session.outcome).toMatchObject({ reason, winner });
    expect(rules.legal(session.state)).toEqual([]);
    expect(session.play('e9e8')).toMatchObject({ error: { code: 'game-over' } });
  });

  test('a capture restarts the count, and is remembered', () => {
    const { state } = played(OPENING_FEN.replace('0 1', '119 60'), 'h2h9 i9h9');
    expect(rules.position(state)).toMatch(/ w - - 0 61$/);
    expect(capturedPieces(state)).toEqual([
      { colour: 'black', role: 'horse' },
      { colour: 'red', role: 'cannon' },
    ]);
  });

  test('check, a second occurrence and the move limit are announced', () => {
    const checked = played('4k4/R8/9/9/9/9/9/9/9/3K5 w', 'a8a9').state;
    expect([rules.details(checked), rules.remark(checked)?.en]).toEqual([{ check: true }, 'Check!']);
    expect(rules.remark(played(OPENING_FEN, 'h0g2 h9g7 g2h0 g7h9').state)?.en).toContain('twice');
    expect(rules.remark(played(OPENING_FEN.replace('0 1', '110 60')).state)?.en).toContain('draw in 10');
    expect(rules.remark(played(OPENING_FEN).state)).toBeNull();
  });
});

describe('FEN', () => {
  const placement = OPENING_FEN.split(' ')[0];
  test.each([
    placement,
    `  ${placement}  R `,
    `${placement} w 0 0`,
    OPENING_FEN.replace(/n/g, 'h').replace(/B/g, 'E'),
  ])('reads %s', (position) => expect(rules.position(must(rules.start({ position })))).toBe(OPENING_FEN));

  test.each([
    ['4k4/9/9/9/9/9/9/9/9/3K4Q', 'column 24: "Q" is not a piece'],
    ['4k5/9/9/9/9/9/9/9/9/3K5', 'column 3: rank 9 has more than 9 points'],
    ['4k4/8/9/9/9/9/9/9/9/3K5', 'column 6: rank 8 has fewer than 9 points'],
    ['4k4/9/9/9/9/9/9/9/3K5', 'exactly 10 ranks'],
    ['4k4/9/9/9/9/9/9/9/9/3K5/9', 'exactly 10 ranks'],
    ['4k4/9/9/9/9/9/9/9/9/3K5 x', 'column 25: "x" is not a side'],
    ['4k4/9/9/9/9/9/9/9/9/3K5 w - - 0 1 2', '"2" does not belong'],
    ['9/9/9/9/9/9/9/9/9/3K5', 'the black general is missing'],
    ['4k4/9/9/9/9/9/9/9/9/RRRK5', 'column 23: too many red chariots'],
    ['4k4/9/9/9/9/9/9/9/9/3KA4', 'a red advisor can never stand on e0'],
    ['b3k4/9/9/9/9/9/9/9/9/3K5', 'a black elephant can never stand on a9'],
    ['4k4/9/9/9/9/9/1P7/9/9/3K5', 'a red soldier can never stand on b3'],
    ['4k4/9/9/9/9/9/9/9/9/4K4', 'the generals face each other'],
    ['R3k4/9/9/9/9/9/9/9/9/3K5 w', "it is Red's move, but Black is in check"],
    [' ', 'the position is empty'],
  ])('refuses %s', (position, why) => {
    const start = rules.start({ position });
    expect(!start.ok && explain(start.error).en).toContain(why);
  });
});

test('the diagram shows the river, the coordinates and whose piece is whose', () => {
  const { state } = played(OPENING_FEN, 'h2e2');
  const letters = rules.diagram(state, { chinese: false });
  expect([letters[5], letters[8], letters[11]]).toEqual([
    '   ~ ~ ~ ~ ~ ~ ~ ~ ~',
    '2  . C . . C . . . .',
    '   a b c d e f g h i',
  ]);
  const chinese = rules.diagram(state, { chinese: true });
  expect([chinese[0], chinese[10]]).toEqual([
    '9  車 馬 象 士 将 士 象 馬 車',
    '0  俥 傌 相 仕 帅 仕 相 傌 俥',
  ]);
});
