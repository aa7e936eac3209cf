import type { Text } from '../../core/text.js';

export const messages = {
  name: { en: 'Sokoban', zh: '推箱子' },
  summary: { en: 'Push every box onto a goal.', zh: '把每个箱子都推到目标点上。' },
  help: {
    rules: {
      en: 'Push every box onto a goal. The keeper pushes one box at a time and never pulls, so a box in a corner stays there: undo to get it back.',
      zh: '把所有箱子推到目标点上即可过关。一次只能推一个箱子，而且不能拉；箱子进了墙角就出不来，只能撤销。',
    },
    keys: {
      en: 'Arrows walk and push. Shift+arrow runs up to the next wall or box, without pushing it.',
      zh: '方向键行走、推箱。Shift+方向键一直走到墙或箱子跟前，不会推动箱子。',
    },
    mouse: {
      en: 'Click a square to walk there. Click a box and then a square to push the box there by the shortest route.',
      zh: '点击空地即可走过去。先点箱子再点空地，就沿最短路线把箱子推过去。',
    },
  },
  badDigit: (character: string): Text => ({
    en: `"${character}" is not a map cell: use the digits 0 to 9, or + for a keeper on a goal`,
    zh: `“${character}”不是地图字符：请用数字 0 到 9，站在目标点上的人用 +`,
  }),
  badXsb: (character: string): Text => ({
    en: `"${character}" is not an XSB cell: use # $ . * @ + or a space`,
    zh: `“${character}”不是 XSB 字符：请用 # $ . * @ + 或空格`,
  }),
  tooLarge: (limit: number): Text => ({
    en: `a level may be at most ${limit} cells wide and high`,
    zh: `关卡的宽和高都不能超过 ${limit} 格`,
  }),
  tooManyBoxes: (limit: number): Text => ({
    en: `a level may have at most ${limit} boxes`,
    zh: `一关最多只能有 ${limit} 个箱子`,
  }),
  noKeeper: { en: 'the level has no keeper', zh: '关卡里没有搬运工' },
  secondKeeper: { en: 'the level has a second keeper', zh: '关卡里多了一个搬运工' },
  notEnclosed: { en: 'the walls do not enclose the keeper', zh: '围墙有缺口，没有围住搬运工' },
  noBoxes: { en: 'the level has no boxes', zh: '关卡里没有箱子' },
  unbalanced: (boxes: number, goals: number): Text => ({
    en: `the level has ${boxes} ${boxes === 1 ? 'box' : 'boxes'} but ${goals} ${goals === 1 ? 'goal' : 'goals'}`,
    zh: `关卡里有 ${boxes} 个箱子，却有 ${goals} 个目标点`,
  }),
  wall: (way: Text): Text => ({
    en: `a wall blocks the way ${way.en}`,
    zh: `${way.zh}边是墙，走不过去`,
  }),
  boxAgainstWall: (way: Text): Text => ({
    en: `the box cannot go ${way.en}: a wall is behind it`,
    zh: `箱子后面是墙，不能向${way.zh}推`,
  }),
  boxAgainstBox: (way: Text): Text => ({
    en: `the box cannot go ${way.en}: another box is behind it`,
    zh: `箱子后面还有箱子，不能向${way.zh}推`,
  }),
  cannotWalk: { en: 'The keeper cannot get there.', zh: '走不到那里。' },
  cannotPushThere: { en: 'The box cannot be pushed there.', zh: '箱子推不到那里。' },
  cannotPush: { en: 'That box cannot be pushed now.', zh: '这个箱子现在推不动。' },
  deadlock: { en: 'A box is stuck: undo to go on.', zh: '有箱子卡死了，请撤销。' },
};
