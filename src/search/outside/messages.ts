import type { Text } from '../../core/text.js';

export const messages = {
  noCommand: { en: "the engine's command is empty", zh: '引擎命令是空的' },
  badCommand: {
    en: "the engine's command ends inside a quotation or with a backslash",
    zh: '引擎命令的引号没有闭合，或以反斜杠结尾',
  },
  notFound: (program: string): Text => ({
    en: `the engine "${program}" was not found`,
    zh: `找不到引擎“${program}”`,
  }),
  cannotStart: (program: string, code: string): Text => ({
    en: `the engine "${program}" could not be started (${code})`,
    zh: `无法启动引擎“${program}”（${code}）`,
  }),
  exited: (how: string, lastWords: string): Text => ({
    en: `the engine exited unexpectedly (${how})${lastWords && `: ${lastWords}`}`,
    zh: `引擎意外退出（${how}）${lastWords && `：${lastWords}`}`,
  }),
  silent: (command: string): Text => ({
    en: `the engine did not answer "${command}" in time`,
    zh: `引擎没有及时回应“${command}”`,
  }),
  noMove: { en: 'the engine did not move in time', zh: '引擎没有及时走棋' },
  flooded: { en: 'the engine printed too much and was ended', zh: '引擎输出过多，已将其终止' },
  refused: (command: string, reply: string): Text => ({
    en: `the engine answered "${command}" with "${reply}"`,
    zh: `引擎对“${command}”的回答是“${reply}”`,
  }),
  offBoard: { en: 'it is off the board', zh: '该点在棋盘之外' },
  noXiangqi: { en: 'the engine does not play Xiangqi', zh: '这个引擎不会下象棋' },
  illegalMove: (move: string, why: Text): Text => ({
    en: `the engine played an illegal move, ${move}: ${why.en}`,
    zh: `引擎走了不合规则的着法 ${move}：${why.zh}`,
  }),
};
