import type { Text } from './text.js';

export const messages = {
  turn: { en: 'To move', zh: '先走' },
  badSize: (size: string): Text => ({
    en: `"${size}" is not a size: give the width and height, as in 12x9`,
    zh: `“${size}”不是有效的大小：请写出宽和高，如 12x9`,
  }),
  sizeRange: (least: number, most: number): Text => ({
    en: `the editor takes boards from ${least} to ${most} cells wide and high`,
    zh: `编辑器中棋盘的宽和高都应在 ${least} 到 ${most} 格之间`,
  }),
  notSquare: { en: 'this board must be as wide as it is high', zh: '这种棋盘的宽和高必须相同' },
  fixedSize: (width: number, height: number): Text => ({
    en: `this board is always ${width} wide and ${height} high`,
    zh: `这种棋盘固定为宽 ${width}、高 ${height}`,
  }),
};
