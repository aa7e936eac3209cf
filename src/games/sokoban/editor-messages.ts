export const messages = {
  brushes: {
    wall: { en: 'Wall', zh: '墙' },
    box: { en: 'Box', zh: '箱子' },
    goal: { en: 'Goal', zh: '目标点' },
    keeper: { en: 'Keeper', zh: '搬运工' },
  },
  facing: { en: 'Facing', zh: '朝向' },
  facings: {
    down: { en: 'Down', zh: '下' },
    left: { en: 'Left', zh: '左' },
    right: { en: 'Right', zh: '右' },
    up: { en: 'Up', zh: '上' },
  },
  noWalls: { en: 'clear, outer wall too', zh: '清空（连同外墙）' },
  help: {
    en: 'A level needs a keeper, walls all round, and as many goals as boxes. What the walls enclose becomes floor. A box or the keeper may stand on a goal: paint one over the other. A box that can never reach a goal is marked.',
    zh: '关卡需要一个搬运工、一圈围墙，以及数量相同的箱子和目标点。围墙以内自动成为地面。箱子和搬运工可以放在目标点上：叠着画即可。永远到不了目标点的箱子会被标出。',
  },
};
