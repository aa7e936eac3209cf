import { themed } from '../../look.js';

/** The floor, the trail and the walls that a step uncovers have colours from the 256: their codes are short. */
const NIGHT = {
  floor: [0x262626, 'black'],
  shadow: [0x1c1c1c, 'black'],
  top: [0xd7d7af, 'white'],
  front: [0xaf875f, 'grey'],
  foot: [0x8a6440, 'grey'],
  side: [0x5c4330, 'grey'],
  trail: [0x005f87, 'blue'],
  crumb: [0x5fafd7, 'brightCyan'],
  retraced: [0x4e4e4e, 'grey'],
  exit: [0x5fff5f, 'brightGreen'],
  pole: [0xeeeeee, 'white'],
  hint: [0xffff5f, 'brightYellow'],
  map: [0x0c0d10, 'black'],
  mapWindow: [0x4a5260, 'grey'],
  mapPlayer: [0xff5f5f, 'brightRed'],
} as const;

export const mazeColours = themed<keyof typeof NIGHT>({
  dark: NIGHT,
  light: {
    ...NIGHT,
    floor: [0xe4e4e4, 'brightWhite'],
    shadow: [0xc6c6c6, 'brightWhite'],
    top: [0x74a860, 'green'],
    front: [0x427a44, 'grey'],
    foot: [0x336238, 'grey'],
    side: [0x284c30, 'black'],
    trail: [0xd7af87, 'cyan'],
    crumb: [0xaf5f00, 'blue'],
    retraced: [0xb2b2b2, 'white'],
    exit: [0xd70000, 'brightRed'],
    pole: [0x444444, 'black'],
    hint: [0x8700af, 'magenta'],
    map: [0xfffdf6, 'brightWhite'],
    mapWindow: [0xc4bca8, 'white'],
    mapPlayer: [0x005fd7, 'blue'],
  },
  'high-contrast': {
    ...NIGHT,
    floor: [0x000000, 'black'],
    shadow: [0x000000, 'black'],
    top: [0xffffff, 'brightWhite'],
    front: [0x9e9e9e, 'grey'],
    foot: [0x808080, 'grey'],
    side: [0x626262, 'grey'],
    trail: [0x0087ff, 'brightBlue'],
    retraced: [0x808080, 'grey'],
  },
});
