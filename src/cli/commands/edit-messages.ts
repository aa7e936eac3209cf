export const messages = {
  summary: { en: 'Draw a level or set up a position', zh: '绘制关卡或摆出局面' },
  size: { en: 'The size of a blank board, as in 12x9', zh: '空白棋盘的大小，如 12x9' },
  needsTerminal: {
    en: 'the editor needs a full-screen terminal; a level file is plain text, which any text editor can write',
    zh: '编辑器需要全屏终端；关卡文件是纯文本，也可以用任何文本编辑器编写',
  },
  examples: {
    blank: { en: 'Draw in an empty room', zh: '从空房间开始绘制' },
    level: { en: 'Start from a bundled level', zh: '在内置关卡的基础上修改' },
    file: { en: 'Change a level in a file', zh: '修改文件中的一关' },
  },
};
