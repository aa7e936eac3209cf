export const messages = {
  stones: { black: { en: 'Black stone', zh: '黑子' }, white: { en: 'White stone', zh: '白子' } },
  sides: { black: { en: 'Black', zh: '黑方' }, white: { en: 'White', zh: '白方' } },
  help: {
    en: 'Place any number of stones of each colour, and choose who moves and under which rule. Neither the opening nor forbidden points restrict the stones that you set up.',
    zh: '黑子和白子可以任意摆放，再选定先走的一方和规则。摆好的棋子不受开局规则和禁手的限制。',
  },
};
