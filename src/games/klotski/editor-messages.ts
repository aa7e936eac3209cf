export const messages = {
  general: { en: 'General', zh: '武将' },
  upright: { en: 'upright', zh: '竖' },
  flat: { en: 'flat', zh: '横' },
  noCaoCao: { en: 'the layout has no Cao Cao yet', zh: '布局里还没有曹操' },
  help: {
    en: 'A layout needs Cao Cao, and takes any mix of generals and soldiers. A new piece covers the cell under the cursor, and removes the pieces that it cannot avoid.',
    zh: '布局里必须有曹操，武将和卒可以任意搭配。新棋子会盖住光标所在的格子，避不开的棋子将被移除。',
  },
};
