import type { Text } from '../../core/text.js';

export const messages = {
  name: { en: 'Maze', zh: '迷宫' },
  summary: { en: 'Find the way from corner to corner.', zh: '从左上角出发，找到右下角的出口。' },
  help: {
    rules: {
      en: 'Walk from the top-left corner to the exit at the bottom right. Each win leads on to a larger maze.',
      zh: '从左上角走到右下角的出口即可过关。每过一关，迷宫就更大一些。',
    },
    keys: {
      en: 'Arrows walk. Shift+arrow runs along the passage, round its bends, to the next junction.',
      zh: '方向键行走。Shift+方向键沿通道一直跑到下一个岔路口，途中会自动拐弯。',
    },
    mouse: {
      en: 'Click a cell near by, straight ahead or on your trail to walk there.',
      zh: '点击附近、直线可达或走过的格子，即可走过去。',
    },
  },
  size: { en: 'Size', zh: '大小' },
  algorithm: { en: 'Algorithm', zh: '生成算法' },
  algorithms: {
    backtracker: { en: 'Backtracker', zh: '回溯法' },
    wilson: { en: 'Wilson', zh: 'Wilson 算法' },
    kruskal: { en: 'Kruskal', zh: 'Kruskal 算法' },
    prim: { en: 'Prim', zh: 'Prim 算法' },
  },
  badSize: (size: string): Text => ({
    en: `"${size}" is not a maze size: give the width and height, as in 30x20`,
    zh: `“${size}”不是迷宫的大小：请写出宽和高，如 30x20`,
  }),
  sizeRange: (least: number, most: number): Text => ({
    en: `a maze is from ${least} to ${most} cells wide and high`,
    zh: `迷宫的宽和高都应在 ${least} 到 ${most} 格之间`,
  }),
  badAlgorithm: (name: string, known: readonly string[]): Text => ({
    en: `there is no maze algorithm "${name}": choose from ${known.join(', ')}`,
    zh: `没有“${name}”这种生成算法：可选 ${known.join('、')}`,
  }),
  badCell: (character: string): Text => ({
    en: `"${character}" is not a maze cell: use the digits 0 to 3`,
    zh: `“${character}”不是迷宫字符：请用数字 0 到 3`,
  }),
  ragged: (cells: number, width: number): Text => ({
    en: `this row is ${cells} wide, but the first row is ${width} wide`,
    zh: `这一行有 ${cells} 格，而第一行有 ${width} 格`,
  }),
  badPlayer: (place: string, lastX: number, lastY: number): Text => ({
    en: `"${place}" is not a place for the player: give x,y from 0,0 to ${lastX},${lastY}`,
    zh: `“${place}”不是玩家的位置：请写成 x,y，范围从 0,0 到 ${lastX},${lastY}`,
  }),
  wall: (way: Text, x: number, y: number): Text => ({
    en: `a wall blocks the way ${way.en} from ${x},${y}`,
    zh: `${x},${y} 的${way.zh}边是墙，走不过去`,
  }),
  tooFar: {
    en: 'Too far: click near by, straight ahead or on your trail.',
    zh: '太远了：请点击附近、直线可达或走过的格子。',
  },
  cannotWalk: { en: 'There is no way there.', zh: '走不到那里。' },
};
