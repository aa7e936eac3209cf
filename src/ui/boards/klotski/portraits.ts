import type { PieceLetter } from '../../../games/klotski/state.js';
import type { Inks, Sprite } from '../easel.js';

/** The colours of the opera stage: Cao Cao's white face, Guan Yu's red one, Huang Zhong's white beard. */
export const PORTRAIT_INKS: Inks = {
  k: 0x16120f,
  w: 0xf6f0e4,
  s: 0xf0c090,
  r: 0xd83a2c,
  y: 0xf4cc48,
  i: 0xb8c4d0,
  g: 0x174a30,
};

/** Largest first. */
export const PORTRAITS: Readonly<Record<PieceLetter, readonly Sprite[]>> = {
  a: [
    [
      '.....yyyy.....',
      '....kkkkkk....',
      'kk..kkyykk..kk',
      'kkkkkkkkkkkkkk',
      '...yyyyyyyy...',
      '...wwwwwwww...',
      '..wkkwwwwkkw..',
      '..wwwkwwkwww..',
      '...wwwwwwww...',
      '...wkkkkkkw...',
      '...kkwwwwkk...',
      '.yykkkkkkkkyy.',
      'yyyykkkkkkyyyy',
      'yyyyykkkkyyyyy',
    ],
    [
      '...kkkk...',
      'k.kkyykk.k',
      'kkkkkkkkkk',
      '..wwwwww..',
      '..wkwwkw..',
      '..wwwwww..',
      '.ywkkkkwy.',
      'yyykkkkyyy',
    ],
  ],
  b: [['w..ww..w', 'wwiiiiww', '.iiyyii.', 'iiiiiiii', 'issssssi', 'iskssksi', 'wssssssw', 'w.ssss.w']],
  c: [['...rr...', '..yyyy..', '.yyyyyy.', 'ywwsswwy', 'yskssksy', '.ssssss.', '.wwwwww.', '..wwww..']],
  d: [['..gggg..', '.ggyygg.', 'gggggggg', 'grrrrrrg', 'gkkrrkkg', '.rrrrrr.', '.kkkkkk.', '..kkkk..']],
  e: [['...kk...', '.kkkkkk.', '.rrrrrr.', 'kkksskkk', 'kskssksk', 'kssssssk', 'kkksskkk', 'k.kkkk.k']],
  f: [['...rr...', '...ii...', '.iiiiii.', 'iiiiiiii', 'issssssi', 'iskssksi', 'issssssi', '..ssss..']],
  g: [['..rr..', '.iiii.', 'iiiiii', 'skssks', 'ssssss', '.ssss.']],
};
