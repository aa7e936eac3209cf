import type { Role } from '../board.js';
import type { Action, Description, Place, RelativeMove } from './relative.js';

const LETTERS: Readonly<Record<Role, string>> = {
  general: 'K',
  advisor: 'A',
  elephant: 'E',
  horse: 'H',
  chariot: 'R',
  cannon: 'C',
  soldier: 'P',
};

export const ROLE_OF_LETTER: Readonly<Record<string, Role>> = {
  K: 'general',
  A: 'advisor',
  E: 'elephant',
  B: 'elephant',
  H: 'horse',
  N: 'horse',
  R: 'chariot',
  C: 'cannon',
  P: 'soldier',
};

const SIGNS: Readonly<Record<Action, string>> = { advance: '+', retreat: '-', traverse: '=' };
const ACTIONS: Readonly<Record<string, Action>> = { '+': 'advance', '-': 'retreat', '=': 'traverse' };
const PLACES: Readonly<Record<string, Place>> = { '+': 1, '=': 'middle', '-': 'rear' };

/** The first two characters: `C2`, `R+` or `+R`, and for soldiers `25` or `+5`. */
function parsePiece(head: string): Pick<RelativeMove, 'role' | 'file' | 'place'> | null {
  const [first, second] = head;
  if (/^[KAEBHNRCP][1-9]$/.test(head)) return { role: ROLE_OF_LETTER[first], file: Number(second) };
  if (/^[AEBHNRCP][-+=]$/.test(head)) return { role: ROLE_OF_LETTER[first], place: PLACES[second] };
  if (/^[-+=][AEBHNRCP]$/.test(head)) return { role: ROLE_OF_LETTER[second], place: PLACES[first] };
  if (!/^[-+=1-5][1-9]$/.test(head)) return null;
  return { role: 'soldier', place: PLACES[first] ?? Number(first), file: Number(second) };
}

export function parseWxf(word: string): RelativeMove | null {
  const match = /^(..)([-+=])([1-9])$/.exec(word.toUpperCase().replaceAll('.', '='));
  const piece = match && parsePiece(match[1]);
  return match && piece && { ...piece, action: ACTIONS[match[2]], amount: Number(match[3]) };
}

function writePiece({ role, file, place, stacked, twoStacks }: Description): string {
  if (stacked === 1) return LETTERS[role] + file;
  if (stacked > 2 || twoStacks) return `${place}${file}`;
  return LETTERS[role] + (place === 1 ? '+' : '-');
}

export function writeWxf(move: Description): string {
  return writePiece(move) + SIGNS[move.action] + move.amount;
}
