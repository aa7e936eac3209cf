import type { Text } from '../../core/text.js';
import type { Role } from './board.js';

export const messages = {
  roles: {
    general: { en: 'General', zh: '帅将' },
    advisor: { en: 'Advisor', zh: '仕士' },
    elephant: { en: 'Elephant', zh: '相象' },
    horse: { en: 'Horse', zh: '马' },
    chariot: { en: 'Chariot', zh: '车' },
    cannon: { en: 'Cannon', zh: '炮' },
    soldier: { en: 'Soldier', zh: '兵卒' },
  } satisfies Record<Role, Text>,
  opening: { en: 'set up the opening', zh: '摆成开局' },
  help: {
    en: 'Each side needs its general, and every piece must stand on a point that it could reach in a game. The side that waits may not be in check. Placing a general moves him.',
    zh: '双方都必须有将帅，每枚棋子都要摆在实战中走得到的位置上，不走棋的一方不能正被将军。再次摆放将帅即可移动它。',
  },
};
