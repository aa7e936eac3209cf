import type { Board } from './board.js';
import { FIVE_REACH, Grid, lineOf, NO_CELL, Player, placeOf, STEPS } from './geometry.js';
import { Legality, shapeIn, Threat } from './patterns.js';
import { Shape } from './shapes.js';

/** Plies from a move to the five that it leads to, both counted. */
export enum Plies {
  Five = 1,
  OpenFour = 3,
  Fork = 5,
}

/** Whether the mover would lose by playing on the empty cell. */
export function isForbidden(board: Board, cell: number): boolean {
  return isRestricted(board, board.mover) && isFoul(board, cell);
}

export function isRestricted(board: Board, player: Player): boolean {
  return board.renju && player === Player.Black;
}

function isFoul(board: Board, cell: number): boolean {
  const pattern = board.pattern(cell, Player.Black);
  const legality = board.patterns.legality[pattern];
  if (legality !== Legality.Doubtful) return legality === Legality.Forbidden;
  board.play(cell);
  board.play(NO_CELL);
  let threes = 0;
  for (let axis = 0; axis < 4 && threes < 2; axis++) {
    const shape = shapeIn(pattern, axis);
    if (shape !== Shape.OpenThree && shape !== Shape.WideOpenThree) continue;
    if (growsTowards(board, cell, axis, 1) || growsTowards(board, cell, axis, -1)) threes++;
  }
  board.undo();
  board.undo();
  return threes === 2;
}

/** Whether Black may make a straight four just past this end of the run through `cell`. */
function growsTowards(board: Board, cell: number, axis: number, sign: number): boolean {
  const line = lineOf(cell, axis);
  const run = board.stones(line, Player.Black) & ~board.stones(line, Player.White);
  let steps = sign;
  while ((run >>> (placeOf(cell, axis) + steps)) & 1) steps += sign;
  const end = cell + steps * STEPS[axis];
  if (!board.isEmpty(end) || shapeIn(board.pattern(end, Player.Black), axis) !== Shape.OpenFour) return false;
  return board.threat(end, Player.Black) !== Threat.Five && !isFoul(board, end);
}

export function hasFours(board: Board, player: Player): boolean {
  const lesser = board.count(player, Threat.Four) + board.count(player, Threat.FourPlus);
  return lesser + board.count(player, Threat.FourThree) + board.count(player, Threat.OpenFour) > 0;
}

/** The first cell past `after` on which the player makes a four of at least this threat, or `NO_CELL`. */
export function nextFour(board: Board, player: Player, least: Threat, after: number = NO_CELL): number {
  let row = Math.max(after >> Grid.Shift, Grid.Margin);
  let cells = board.foursIn(row, player) & (-2 << (after & 31));
  for (const end = Grid.Margin + board.size; row < end; cells = board.foursIn(++row, player)) {
    for (; cells !== 0; cells &= cells - 1) {
      const cell = (row << Grid.Shift) + 31 - Math.clz32(cells & -cells);
      if (board.threat(cell, player) >= least) return cell;
    }
  }
  return NO_CELL;
}

/** The first empty cell on which the player makes exactly this threat, or `NO_CELL`. */
export function findThreat(board: Board, player: Player, threat: Threat): number {
  for (let row = Grid.Margin; row < Grid.Margin + board.size; row++) {
    for (let cells = board.nearIn(row) & board.emptyIn(row); cells !== 0; cells &= cells - 1) {
      const cell = (row << Grid.Shift) + 31 - Math.clz32(cells & -cells);
      if (board.threat(cell, player) === threat) return cell;
    }
  }
  return NO_CELL;
}

/** The player's shape on `cell` if `owner` had a stone so many steps along the axis. */
export function shapeAfter(
  board: Board,
  cell: number,
  axis: number,
  player: Player,
  owner: Player,
  steps: number,
): Shape {
  const line = lineOf(cell, axis);
  const place = placeOf(cell, axis);
  const stone = 1 << (place + steps);
  const black = board.stones(line, Player.Black) | (owner === Player.Black ? stone : 0);
  const white = board.stones(line, Player.White) | (owner === Player.White ? stone : 0);
  return shapeIn(board.patterns.shapes.at(black, white, place), player);
}

/** Where the single four that the player would make on `cell` must be blocked. */
export function blockOf(board: Board, cell: number, player: Player): number {
  const pattern = board.pattern(cell, player);
  let axis = 0;
  while (shapeIn(pattern, axis) !== Shape.Four) axis++;
  for (let steps = -FIVE_REACH; steps <= FIVE_REACH; steps++) {
    const other = cell + steps * STEPS[axis];
    if (steps === 0 || shapeIn(board.pattern(other, player), axis) < Shape.Four || !board.isEmpty(other))
      continue;
    if (shapeAfter(board, cell, axis, player, player, steps) === Shape.Five) return other;
  }
  return NO_CELL;
}

/**
 * A cell on which the player makes a four and a three, or two threes, that no counter-four can upset. Renju's
 * Black has none, since the open four that should follow might be forbidden.
 */
export function winningFork(board: Board, player: Player): number {
  const fourThrees = board.count(player, Threat.FourThree);
  const doubleThrees = board.count(player, Threat.DoubleThree);
  if (fourThrees + doubleThrees === 0 || isRestricted(board, player)) return NO_CELL;
  const countered = hasFours(board, player ^ 1);
  for (let cell = NO_CELL, left = fourThrees; left > 0; left--) {
    cell = nextFour(board, player, Threat.FourThree, cell);
    if (!countered || board.threat(blockOf(board, cell, player), player ^ 1) < Threat.Four) return cell;
  }
  return doubleThrees > 0 && !countered ? findThreat(board, player, Threat.DoubleThree) : NO_CELL;
}

/** The plies of a win that the patterns alone prove, or 0. Neither player has a five to make. */
export function plainWin(board: Board): number {
  if (board.count(board.mover, Threat.OpenFour) > 0) return Plies.OpenFour;
  return winningFork(board, board.mover) === NO_CELL ? 0 : Plies.Fork;
}

/** The mover's block of the other player's four, or `NO_CELL` if there are two to block or it is forbidden. */
export function forcedBlock(board: Board): number {
  if (board.count(board.mover ^ 1, Threat.Five) > 1) return NO_CELL;
  const cell = nextFour(board, board.mover ^ 1, Threat.Five);
  return isForbidden(board, cell) ? NO_CELL : cell;
}
