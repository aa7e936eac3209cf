export const messages = {
  editor: { en: 'Level editor', zh: '关卡编辑器' },
  editPosition: { en: 'edit this position', zh: '编辑当前局面' },
};
