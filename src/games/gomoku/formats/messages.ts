import type { Text } from '../../../core/text.js';

export const messages = {
  unknownFormat: {
    en: 'no Gomoku game here: expected rows of . x o, a position such as h8i9j10, PSQ or SGF',
    zh: '没有找到五子棋棋局：应是由 . x o 组成的棋盘、h8i9j10 这样的局面，或 PSQ、SGF 棋谱',
  },
  tooManyGames: (most: number): Text => ({
    en: `the file holds more than ${most} games`,
    zh: `文件中的棋局超过 ${most} 局`,
  }),
  notSquare: (size: string): Text => ({
    en: `the board must be square, not ${size}`,
    zh: `棋盘必须是正方形，不能是 ${size}`,
  }),
  badPsqMove: (text: string): Text => ({
    en: `"${text}" is not a move: expected column, row and time, such as 8,8,0`,
    zh: `“${text}”不是着法：应依次是列、行、用时，如 8,8,0`,
  }),
  unreadLine: (line: number, text: string): Text => ({
    en: `line ${line} (${text}), which is not a whole move`,
    zh: `第 ${line} 行（${text}）：不是完整的着法`,
  }),
  psqOneGame: {
    en: 'a PSQ file holds one game: choose it with --level',
    zh: 'PSQ 文件只能存一局：请用 --level 选择',
  },
  psqNeedsOrder: {
    en: 'PSQ holds only stones played in turn from an empty board: write this position as sgf or map',
    zh: 'PSQ 只能记录从空棋盘起轮流落下的棋子：请改用 sgf 或 map 格式',
  },
  unexpected: (text: string): Text => ({
    en: `"${text}" is not SGF: expected a property such as B[hh], or one of ; ( )`,
    zh: `“${text}”不符合 SGF 格式：应是 B[hh] 这样的属性，或 ; ( ) 之一`,
  }),
  openValue: { en: 'this [ is never closed', zh: '这个 [ 没有闭合' },
  openGame: { en: 'the file ends before this game’s closing )', zh: '文件在这局棋的右括号之前就结束了' },
  tooDeep: (most: number): Text => ({
    en: `variations are nested more than ${most} deep`,
    zh: `变着嵌套超过 ${most} 层`,
  }),
  tooManyProperties: (most: number): Text => ({
    en: `the main line holds more than ${most} values`,
    zh: `主线的属性值超过 ${most} 个`,
  }),
  otherGame: (id: string): Text => ({ en: `GM[${id}] is not Gomoku`, zh: `GM[${id}] 不是五子棋` }),
  badSgfPoint: (text: string, size: number): Text => ({
    en: `${text} is not a point of the ${size}×${size} board`,
    zh: `${text} 不是 ${size}×${size} 棋盘上的点`,
  }),
  outOfTurn: (text: string): Text => ({
    en: `${text} is out of turn, and passing is not allowed`,
    zh: `${text} 没有轮流落子，也不能停一手`,
  }),
  lateSetup: (text: string): Text => ({
    en: `${text} adds or removes stones after the first move`,
    zh: `${text} 在开始落子之后增删棋子`,
  }),
  dropped: {
    variations: { en: 'variations', zh: '变着' },
    marks: { en: 'labels and marks on the board', zh: '棋盘上的标签和记号' },
    comments: { en: 'comments', zh: '注释' },
    headers: (names: string): Text => ({ en: `headers (${names})`, zh: `${names} 等信息` }),
    opening: { en: 'the opening rule and its choices', zh: '开局规则及其选择' },
    decisions: { en: 'resignations, draw offers and losses on time', zh: '认输、提和与超时' },
  },
};
