import type { Text } from '../../core/text.js';
import { type Colour, opponent, type Piece } from './board.js';
import { pieceName, sideName } from './names.js';

export const messages = {
  empty: { en: 'the position is empty: give a FEN', zh: '局面为空：请给出 FEN' },
  unknownLetter: (letter: string): Text => ({
    en: `"${letter}" is not a piece (K A B N R C P, or E and H; capitals for Red)`,
    zh: `“${letter}”不是棋子（应为 K A B N R C P 或 E、H，红方大写）`,
  }),
  longRank: (rank: number): Text => ({
    en: `rank ${rank} has more than 9 points`,
    zh: `${rank} 号横线超过了 9 个点`,
  }),
  shortRank: (rank: number): Text => ({
    en: `rank ${rank} has fewer than 9 points`,
    zh: `${rank} 号横线不足 9 个点`,
  }),
  rankCount: { en: 'a board has exactly 10 ranks', zh: '棋盘必须正好有 10 条横线' },
  unknownTurn: (word: string): Text => ({
    en: `"${word}" is not a side to move (w or r for Red, b for Black)`,
    zh: `“${word}”不是走棋方（红方为 w 或 r，黑方为 b）`,
  }),
  unknownField: (word: string): Text => ({
    en: `"${word}" does not belong in a FEN, which ends like "w - - 0 1"`,
    zh: `FEN 中不应出现“${word}”，结尾应形如“w - - 0 1”`,
  }),
  tooMany: (piece: Piece, most: number): Text => ({
    en: `too many ${pieceName(piece).en}s: a side has ${most}`,
    zh: `${pieceName(piece).zh}太多：每方只有 ${most} 个`,
  }),
  misplaced: (piece: Piece, square: string): Text => ({
    en: `a ${pieceName(piece).en} can never stand on ${square}`,
    zh: `${pieceName(piece).zh}不可能走到 ${square}`,
  }),
  noGeneral: (colour: Colour): Text => ({
    en: `the ${colour} general is missing`,
    zh: `缺少${pieceName({ colour, role: 'general' }).zh}`,
  }),
  facing: { en: 'the generals face each other', zh: '将帅照面' },
  waitingSideInCheck: (turn: Colour): Text => ({
    en: `it is ${sideName(turn).en}'s move, but ${sideName(opponent(turn)).en} is in check`,
    zh: `轮到${sideName(turn).zh}走棋，但${sideName(opponent(turn)).zh}正被将军`,
  }),
  badRulesFrom: (value: string): Text => ({
    en: `rulesFrom must be a number of plies, not "${value}"`,
    zh: `rulesFrom 应为步数，而不是“${value}”`,
  }),
};
