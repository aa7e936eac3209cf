import {
  acrossRiver,
  type Board,
  boardAfter,
  type Colour,
  opponent,
  pieceAt,
  type Role,
  type Square,
  squaresOf,
} from './board.js';
import { isLegal } from './legal.js';

/** What each attacker wins by taking, even if it is taken back. Generals and soldiers never chase. */
const WORTH_TAKING: Readonly<Partial<Record<Role, readonly Role[]>>> = {
  chariot: [],
  horse: ['chariot'],
  cannon: ['chariot'],
  advisor: ['chariot', 'horse', 'cannon'],
  elephant: ['chariot', 'horse', 'cannon'],
};

function threatens(board: Board, from: Square, to: Square): boolean {
  const attacker = pieceAt(board, from);
  const victim = pieceAt(board, to);
  const worthTaking = attacker && WORTH_TAKING[attacker.role];
  if (!worthTaking || !victim || victim.role === 'general') return false;
  if (victim.role === 'soldier' && !acrossRiver(victim.colour, to)) return false;
  if (!isLegal(board, from, to)) return false;
  if (worthTaking.includes(victim.role)) return true;

  const offersExchange = victim.role === attacker.role && isLegal(board, to, from);
  if (offersExchange) return false;
  const after = boardAfter(board, { from, to });
  return !squaresOf(after, victim.colour).some((defender) => isLegal(after, defender, to));
}

/** The enemy pieces that `colour` threatens to win, in the sense of the rule against perpetual chase. */
export function threatened(board: Board, colour: Colour): Square[] {
  const attackers = squaresOf(board, colour);
  return squaresOf(board, opponent(colour)).filter((to) =>
    attackers.some((from) => threatens(board, from, to)),
  );
}
