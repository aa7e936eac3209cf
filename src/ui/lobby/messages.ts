import type { Text } from '../../core/text.js';

export const messages = {
  lobby: { en: 'Lobby', zh: '对弈大厅' },
  lobbyAbout: {
    en: 'Open a table, join one or watch, with the others on this server.',
    zh: '与本服务器上的棋友开桌、入座或观战。',
  },
  openTable: (game: Text): Text => ({ en: `New ${game.en} table`, zh: `开一桌${game.zh}` }),
  openAbout: {
    en: 'Choose your side and the clock, and wait for an opponent.',
    zh: '选好执子和用时，等待对手入座。',
  },
  open: { en: 'Open the table', zh: '开桌' },
  tables: { en: 'Tables', zh: '棋桌' },
  noTables: { en: 'No tables yet', zh: '还没有人开桌' },
  table: (number: number): Text => ({ en: `Table ${number}`, zh: `第 ${number} 桌` }),
  actions: {
    return: { en: 'your seat', zh: '回到座位' },
    join: { en: 'join', zh: '入座' },
    watch: { en: 'watch', zh: '观战' },
  },
  youAre: (name: string): Text => ({ en: `You are ${name}`, zh: `你的名字是 ${name}` }),
  invitation: { en: 'Your table is listed in the lobby.', zh: '你的棋桌已在大厅中列出。' },
  seatKept: {
    en: 'Your seat is kept for you in the lobby.',
    zh: '对弈大厅里还保留着你的座位。',
  },
  guest: {
    en: 'You are a guest: your games are kept only until you disconnect.',
    zh: '你现在是访客：断开连接后，进度不会保留。',
  },
  bestResults: { en: 'Best results', zh: '排行榜' },
  bestAbout: {
    en: 'The shortest solutions played on this server, without hints.',
    zh: '本服务器上不用提示完成的最短解法。',
  },
  game: { en: 'Game', zh: '游戏' },
  noResults: {
    en: 'Nobody has solved this level without hints yet.',
    zh: '还没有人不用提示完成这一关。',
  },
};
