import { themed } from '../../look.js';

/** `a` to `g` are the tiles, by their letters. */
const LACQUER = {
  a: [0xb0342a, 'red'],
  b: [0x7a5496, 'magenta'],
  c: [0xa87418, 'yellow'],
  d: [0x2f7d52, 'green'],
  e: [0x2c7a86, 'cyan'],
  f: [0x3c66a8, 'blue'],
  g: [0x8c6c4c, 'grey'],
  name: [0xfff1d0, 'brightWhite'],
  tray: [0x1e1612, 'black'],
  frame: [0x5a3822, 'white'],
  frameLight: [0x7c5030, 'white'],
  gate: [0xf0c050, 'brightYellow'],
  cursor: [0xffffff, 'brightWhite'],
  selected: [0x5fff87, 'brightGreen'],
  target: [0xff5f5f, 'brightRed'],
} as const;

export const klotskiColours = themed<keyof typeof LACQUER>({
  dark: LACQUER,
  light: {
    ...LACQUER,
    tray: [0x3a2a1e, 'black'],
    frame: [0xa87a48, 'white'],
    frameLight: [0xc89a62, 'white'],
  },
  'high-contrast': {
    ...LACQUER,
    a: [0xaf0000, 'red'],
    b: [0x8700af, 'magenta'],
    c: [0x875f00, 'yellow'],
    d: [0x005f00, 'green'],
    e: [0x005f87, 'cyan'],
    f: [0x0000d7, 'blue'],
    g: [0x585858, 'grey'],
    name: [0xffffff, 'brightWhite'],
    tray: [0x000000, 'black'],
    frame: [0xd0d0d0, 'white'],
    frameLight: [0xffffff, 'brightWhite'],
    gate: [0xffff00, 'brightYellow'],
  },
});
