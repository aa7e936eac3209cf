import type { Board } from './board.js';
import type { Player } from './geometry.js';
import { highHalf, lowHalf, Threat } from './patterns.js';
import { Score } from './scores.js';
import { WORTH_FINENESS } from './weights.js';

const STANCES = 18;
export const SITUATIONS = 2 * STANCES * STANCES;

/** The worth of the empty cells to each player, and of the threats that each has in hand. */
export function evaluate(board: Board): number {
  const cells = lowHalf(board.worth(board.mover)) - highHalf(board.worth(board.mover ^ 1));
  const score = ((cells + board.patterns.situations[situationOf(board)]) / WORTH_FINENESS) | 0;
  return Math.max(-Score.Judged, Math.min(Score.Judged, score));
}

/** Numbers both players' stances, and whether the mover has an open three to answer. */
export function situationOf(board: Board): number {
  const waiter = board.mover ^ 1;
  const pressed = board.count(waiter, Threat.OpenFour) > 0 ? STANCES : 0;
  return (pressed + stanceOf(board, waiter)) * STANCES + stanceOf(board, board.mover);
}

/** Six grades of the threes that a player could make, by three of the fours. */
function stanceOf(board: Board, player: Player): number {
  const forks = board.count(player, Threat.DoubleThree) + board.count(player, Threat.FourThree);
  const threes = forks > 0 ? 5 : Math.min(4, (board.count(player, Threat.Three) + 3) >> 2);
  const fours = board.count(player, Threat.FourPlus) > 0 ? 2 : Math.min(1, board.count(player, Threat.Four));
  return 3 * threes + fours;
}
