import { themed } from '../../look.js';

/** What moves, and the floor under it, have colours from the 256, whose codes are the shortest to send. */
const NIGHT = {
  floor: [0x303030, 'black'],
  tile: [0x3a3a3a, 'black'],
  brick: [0x9c5540, 'red'],
  mortar: [0x5a2e24, 'black'],
  goal: [0x5fd7af, 'brightGreen'],
  box: [0xd7af5f, 'yellow'],
  boxEdge: [0xaf5f00, 'brightYellow'],
  placed: [0x5fd787, 'green'],
  placedEdge: [0x00875f, 'brightGreen'],
  stuck: [0xff5f5f, 'brightRed'],
  stuckEdge: [0x870000, 'brightWhite'],
  selected: [0x87d7ff, 'cyan'],
  selectedEdge: [0x0087d7, 'brightCyan'],
  shine: [0xffffff, 'brightWhite'],
  hint: [0xffff5f, 'brightYellow'],
  cap: [0xff5f5f, 'brightRed'],
  skin: [0xffd7af, 'brightWhite'],
  hair: [0x875f00, 'grey'],
  eye: [0x000000, 'black'],
  overalls: [0x0087ff, 'brightBlue'],
} as const;

export type Role = keyof typeof NIGHT;

export const sokobanColours = themed<Role>({
  dark: NIGHT,
  light: {
    ...NIGHT,
    floor: [0xd0d0d0, 'white'],
    tile: [0xdadada, 'white'],
    brick: [0xb8684e, 'red'],
    mortar: [0x74392a, 'black'],
    goal: [0x00875f, 'green'],
    boxEdge: [0xaf5f00, 'grey'],
    placedEdge: [0x00875f, 'black'],
    hint: [0x8700af, 'magenta'],
    cap: [0xd70000, 'brightRed'],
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
