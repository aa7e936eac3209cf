import type { Text } from '../core/text.js';

export const messages = {
  noSuchGame: (name: string): Text => ({
    en: `there is no game called "${name}"`,
    zh: `没有名为“${name}”的游戏`,
  }),
  noEngine: (game: Text): Text => ({ en: `${game.en} has no computer player`, zh: `${game.zh}没有电脑对手` }),
  noSolver: (game: Text): Text => ({ en: `${game.en} has no solver`, zh: `${game.zh}没有求解器` }),
  crashed: (why: string): Text => ({ en: `the search failed: ${why}`, zh: `搜索出错：${why}` }),
  stopped: { en: 'the search was stopped before it had an answer', zh: '搜索尚无结果就已停止' },
  busy: { en: 'too many searches are waiting', zh: '排队等待的搜索太多' },
};
