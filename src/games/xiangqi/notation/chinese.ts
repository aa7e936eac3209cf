import type { Colour, Role } from '../board.js';
import { characterOf } from '../characters.js';
import type { Action, Description, Place, RelativeMove } from './relative.js';

const NUMERALS: Readonly<Record<Colour, string>> = { red: '一二三四五六七八九', black: '１２３４５６７８９' };
const VERBS: Readonly<Record<Action, string>> = { advance: '进', retreat: '退', traverse: '平' };
const ACTIONS: Readonly<Record<string, Action>> = {
  进: 'advance',
  進: 'advance',
  退: 'retreat',
  平: 'traverse',
};
const PLACES: Readonly<Record<string, Place>> = { 前: 1, 中: 'middle', 后: 'rear', 後: 'rear' };

const SPELLINGS: readonly (readonly [Role, string])[] = [
  ['general', '帅帥将將'],
  ['advisor', '仕士'],
  ['elephant', '相象'],
  ['horse', '马馬傌㐷'],
  ['chariot', '车車俥伡'],
  ['cannon', '炮砲包'],
  ['soldier', '兵卒'],
];

/** An order, a piece and a file, of which one may be left out; then the action. */
const MOVE = /^([前中后後]|[1-5](?=[兵卒1-9]))?([^1-9前中后後进進退平])?([1-9])?([进進退平])([1-9])$/;

/** Either side's numerals and piece names are taken for both, as in old manuals and as people type. */
export function parseChinese(word: string): RelativeMove | null {
  const digits = word.replace(/[一二三四五六七八九]/g, (numeral) =>
    String(NUMERALS.red.indexOf(numeral) + 1),
  );
  const [, order, character, file, verb, amount] = MOVE.exec(digits) ?? [];
  if ([order, character, file].filter(Boolean).length < 2) return null;
  const role = SPELLINGS.find(([, spellings]) => spellings.includes(character ?? '兵'))?.[0];
  if (!role) return null;
  // A numeral before the piece counts within the file if one is named, and otherwise across files.
  const count = Number(order) || undefined;
  return {
    role,
    file: Number(file) || undefined,
    place: PLACES[order] ?? (file ? count : undefined),
    ordinal: file ? undefined : count,
    action: ACTIONS[verb],
    amount: Number(amount),
  };
}

function writePiece(move: Description): string {
  const { colour, file, place, ordinal, stacked, twoStacks } = move;
  if (stacked === 1) return characterOf(move) + NUMERALS[colour][file - 1];
  if (stacked > 3 || twoStacks) return NUMERALS.red[ordinal - 1] + characterOf(move);
  return (stacked === 2 ? '前后' : '前中后')[place - 1] + characterOf(move);
}

export function writeChinese(move: Description): string {
  return writePiece(move) + VERBS[move.action] + NUMERALS[move.colour][move.amount - 1];
}
