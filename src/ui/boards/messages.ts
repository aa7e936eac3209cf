export const messages = {
  keys: {
    arrows: { en: 'Arrows', zh: '方向键' },
    shiftArrows: { en: 'Shift+arrow', zh: 'Shift+方向' },
    fire: { en: 'Enter', zh: '回车' },
    click: { en: 'Click', zh: '点击' },
  },
  actions: {
    point: { en: 'point', zh: '移动光标' },
    place: { en: 'place', zh: '落子' },
    pickAndMove: { en: 'pick, move', zh: '选中、移动' },
    slide: { en: 'slide', zh: '直接滑动' },
    walk: { en: 'walk', zh: '行走' },
    walkAndPush: { en: 'walk, push', zh: '行走、推箱' },
    run: { en: 'run', zh: '快跑' },
  },
  on: { en: 'on', zh: '开' },
  off: { en: 'off', zh: '关' },
  klotski: {
    exit: { en: 'EXIT', zh: '出口' },
  },
  sokoban: {
    placed: { en: 'On goals', zh: '已归位' },
  },
  maze: {
    view: { en: 'view', zh: '视角' },
    oblique: { en: '2.5D', zh: '2.5D' },
    flat: { en: '2D', zh: '2D' },
    character: { en: 'character', zh: '角色' },
    characters: {
      explorer: { en: 'explorer', zh: '探险家' },
      cat: { en: 'cat', zh: '小猫' },
      robot: { en: 'robot', zh: '机器人' },
      ghost: { en: 'ghost', zh: '幽灵' },
    },
    trail: { en: 'trail', zh: '足迹' },
    fog: { en: 'fog', zh: '迷雾' },
  },
  gomoku: {
    numbers: { en: 'numbers', zh: '手数' },
    threats: { en: 'warnings', zh: '三四提醒' },
    black: { en: 'Black', zh: '黑方' },
    white: { en: 'White', zh: '白方' },
  },
  xiangqi: {
    flip: { en: 'flip', zh: '翻转' },
    script: { en: 'pieces', zh: '棋子' },
    byLanguage: { en: 'letters', zh: '汉字' },
    otherScript: { en: 'Chinese', zh: '字母' },
    takenBy: {
      red: { en: 'Red took', zh: '红方吃子' },
      black: { en: 'Black took', zh: '黑方吃子' },
    },
  },
};
