import { themed } from '../../look.js';

/** What moves, and the floor under it, have colours from the 256, whose codes are the shortest to send. */
const NIGHT = {
  floor: [0x303030, 'black'],
  tile: [0x3a3a3a, 'black'],
  brick: [0x87483a, 'red'],
  mortar: [0x4c2620, 'black'],
  goal: [0x5fd7af, 'brightGreen'],
  box: [0xd7af5f, 'yellow'],
  boxEdge: [0x875f00, 'grey'],
  boxLight: [0xffd787, 'brightYellow'],
  placed: [0x5fd787, 'green'],
  placedEdge: [0x00875f, 'brightGreen'],
  stuck: [0xff5f5f, 'brightRed'],
  stuckEdge: [0x870000, 'brightWhite'],
  selected: [0x87d7ff, 'cyan'],
  selectedEdge: [0x0087d7, 'brightCyan'],
  shine: [0xffffff, 'brightWhite'],
  hint: [0xffff5f, 'brightYellow'],
  cap: [0xff8700, 'brightMagenta'],
  skin: [0xffd7af, 'brightWhite'],
  hair: [0x875f00, 'grey'],
  eye: [0x000000, 'black'],
  overalls: [0x0087ff, 'brightBlue'],
} as const;

export const sokobanColours = themed<keyof typeof NIGHT>({
  dark: NIGHT,
  light: {
    ...NIGHT,
    floor: [0xd0d0d0, 'white'],
    tile: [0xdadada, 'white'],
    brick: [0xb8684e, 'red'],
    mortar: [0x74392a, 'black'],
    goal: [0x00875f, 'green'],
    placed: [0x5fd787, 'brightGreen'],
    placedEdge: [0x00875f, 'green'],
    hint: [0x8700af, 'magenta'],
    cap: [0xff5f00, 'magenta'],
    skin: [0xffaf87, 'yellow'],
    overalls: [0x005fd7, 'blue'],
  },
  'high-contrast': {
    ...NIGHT,
    floor: [0x000000, 'black'],
    tile: [0x000000, 'black'],
    brick: [0xd0d0d0, 'white'],
    mortar: [0x6c6c6c, 'grey'],
    goal: [0x00ff87, 'brightGreen'],
    box: [0xffff00, 'yellow'],
    placed: [0x00ff5f, 'green'],
  },
});
