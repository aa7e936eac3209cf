import type { Text } from '../core/text.js';

export const messages = {
  /** By the code that goes with them. */
  refusals: {
    stale: { en: 'the game has moved on since then', zh: '局面已经变了' },
    'out-of-turn': { en: 'it is not your turn', zh: '还没轮到你' },
    'not-yours': { en: 'that decision is not yours to make', zh: '这不能由你决定' },
    watching: { en: 'you are only watching', zh: '你在观战，不能操作' },
    waiting: { en: 'you have no opponent', zh: '还没有对手' },
    repeated: { en: 'you have asked already; wait for the next move', zh: '你已经提过了，请等下一步再提' },
    pending: { en: 'a question still awaits its answer', zh: '还有一个请求没有答复' },
    'no-move': { en: 'you have no move to take back', zh: '你没有可以悔的棋' },
    'no-proposal': { en: 'there is nothing to answer', zh: '没有需要答复的请求' },
    unfinished: { en: 'this game is not over yet', zh: '本局还没有结束' },
    'too-soon': { en: 'your opponent still has time to come back', zh: '对手还有时间回来' },
    'chat-rate': { en: 'you are chatting too fast', zh: '发言太快了' },
    full: { en: 'both seats are taken, but you may watch', zh: '两个座位都有人了，你可以观战' },
    crowded: { en: 'there is no room for another spectator', zh: '观战的人已满' },
    replaced: { en: 'you have taken this seat from somewhere else', zh: '你已在别处坐回这个座位' },
    ended: { en: 'the table has closed', zh: '棋桌已经关闭' },
    'hello-first': {
      en: 'the first message must be hello, and only the first',
      zh: 'hello 必须是且只能是第一条消息',
    },
    'code-needed': { en: 'this game needs a join code', zh: '加入这局棋需要口令' },
    'wrong-code': { en: 'the join code is wrong', zh: '口令不对' },
    guesses: {
      en: 'too many wrong join codes; try again in a minute',
      zh: '口令错误次数太多，请一分钟后再试',
    },
    busy: { en: 'the host has too many connections', zh: '主机的连接太多' },
    rate: { en: 'too many messages at once', zh: '消息发得太快' },
  } satisfies Record<string, Text>,
  notTwoPlayer: (game: string): Text => ({
    en: `"${game}" is not a two-player game that this version knows`,
    zh: `“${game}”不是本版本支持的双人棋`,
  }),
  notTimeControl: (text: string): Text => ({
    en: `"${text}" is not minutes plus seconds a move, such as 5+3`,
    zh: `“${text}”不是“分钟+每步加秒”的形式，例如 5+3`,
  }),
  linkDown: { en: 'the link is down', zh: '连接已断开' },
  brokenTable: (why: Text): Text => ({
    en: `the host sent a game that breaks the rules: ${why.en}`,
    zh: `主机发来的对局不合规则：${why.zh}`,
  }),
  missingMoves: { en: 'moves are missing', zh: '缺少着法' },
};
