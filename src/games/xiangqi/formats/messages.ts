import type { Text } from '../../../core/text.js';

export const messages = {
  tooManyGames: (limit: number): Text => ({
    en: `the file has more than ${limit} games or positions`,
    zh: `文件里的对局或局面超过 ${limit} 个`,
  }),
  tooManyPlies: (limit: number): Text => ({
    en: `the game has more than ${limit} moves`,
    zh: `对局超过 ${limit} 步`,
  }),
  tooDeep: (limit: number): Text => ({
    en: `variations are nested more than ${limit} deep`,
    zh: `变着嵌套超过 ${limit} 层`,
  }),
  unclosed: (opening: string): Text => ({
    en: `"${opening}" is never closed, so the record may be cut short`,
    zh: `“${opening}”没有闭合，棋谱可能不完整`,
  }),
  unopened: (closing: string): Text => ({ en: `"${closing}" closes nothing`, zh: `多余的“${closing}”` }),
  badTag: (text: string): Text => ({
    en: `${text} is not a tag: write it like [Event "Final"]`,
    zh: `${text} 不是标签：请写成 [Event "决赛"] 的形式`,
  }),
  moveAfterResult: (move: string): Text => ({
    en: `the move ${move} stands after the result`,
    zh: `着法 ${move} 写在了对局结果之后`,
  }),
  notSan: (word: string): Text => ({
    en: `"${word}" is not a move like the others in this game, such as Che2`,
    zh: `“${word}”与本局其他着法的写法（如 Che2）不符`,
  }),
  redMoveOnBlackTurn: {
    en: "it is Black's turn, but Chinese numerals mark a move by Red: a move is missing, or the FEN names the wrong side",
    zh: '轮到黑方，这一着却用了红方的中文数字：可能漏了一着，或 FEN 写错了走棋方',
  },
  notDigits: {
    en: 'a move is four digits: column and row, twice',
    zh: '每步棋应为四位数字：起点和终点的列与行',
  },
  offBoard: { en: 'it names a point that is not on the board', zh: '其中的位置不在棋盘上' },
  badPlacement: { en: 'the start position must be 64 digits', zh: '初始局面应为 64 位数字' },
  sharedPoint: (square: string): Text => ({
    en: `two pieces start on ${square}`,
    zh: `初始局面中 ${square} 上有两个棋子`,
  }),
  rowAmongFens: {
    en: 'a file holds either FEN lines or boards drawn in rows, not both',
    zh: '同一个文件里不能混用 FEN 和逐行绘制的棋盘',
  },
  damagedXqf: (offset: number): Text => ({
    en: `the XQF file is cut short or damaged at byte ${offset}`,
    zh: `XQF 文件在第 ${offset} 字节处截断或损坏`,
  }),
  variations: (count: number): Text => ({
    en: `variations and their comments (${count})`,
    zh: `变着及其注释（${count} 处）`,
  }),
  marks: (count: number): Text => ({
    en: `marks on moves, such as ! and ? (${count})`,
    zh: `着法上的 !、? 等标记（${count} 处）`,
  }),
  outsideText: (count: number): Text => ({
    en: `lines of text outside the games (${count})`,
    zh: `对局之外的文字（${count} 行）`,
  }),
  headers: { en: 'titles, tags, solutions and comments', zh: '标题、标签、解法和注释' },
};
