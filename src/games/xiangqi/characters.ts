import type { Colour, Piece, Role } from './board.js';

const CHARACTERS: Readonly<Record<Colour, Readonly<Record<Role, string>>>> = {
  red: {
    general: '帅',
    advisor: '仕',
    elephant: '相',
    horse: '马',
    chariot: '车',
    cannon: '炮',
    soldier: '兵',
  },
  black: {
    general: '将',
    advisor: '士',
    elephant: '象',
    horse: '马',
    chariot: '车',
    cannon: '炮',
    soldier: '卒',
  },
};

/** The character that Chinese notation writes for a piece. */
export function characterOf({ colour, role }: Piece): string {
  return CHARACTERS[colour][role];
}
