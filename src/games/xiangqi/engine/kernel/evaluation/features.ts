import { now } from '../board/board.js';
import { counts, lines } from '../board/placement.js';
import { Kind, Line, Side, Term } from '../constants.js';
import { Bits } from './bitboards.js';
import { cells, starts } from './cells.js';
import { Layer, layers, survey } from './control.js';
import { noteGenerals } from './general-terms.js';
import { notePieces } from './piece-terms.js';

export namespace found {
  /** The mover's cells end here, and the other side's follow. */
  export const split = 0;
  export const end = 0;
  /** Falls from `Blend.Opening` to 0 as chariots, horses and cannons go. */
  export const phase = 0;
}

function guardsOf(side: Side): i32 {
  return counts[side | Kind.Advisor] * 3 + counts[side | Kind.Elephant];
}

function forceOf(side: Side): i32 {
  return counts[side | Kind.Chariot] * 9 + counts[side | Kind.Horse] * 3 + counts[side | Kind.Cannon];
}

function minorsOf(side: Side): i32 {
  return counts[side | Kind.Horse] + counts[side | Kind.Cannon];
}

/** A soldier on the last rank is of little use. */
function liveSoldiers(side: Side): i32 {
  const lastRank = lines[(side | Kind.Soldier) * Line.Stride + Line.Rank + (side === Side.Red ? 9 : 0)];
  return counts[side | Kind.Soldier] - popcnt(lastRank);
}

function noteMaterial(side: Side, start: i32): i32 {
  const at = side * Layer.PerSide + Layer.Soldiers;
  const half = side === Side.Red ? Bits.BlackHalf : Bits.RedHalf;
  const across = popcnt(layers[at] & half) + popcnt(layers[at + 1] & half) + popcnt(layers[at + 2] & half);
  const defence = guardsOf(side ^ Side.Black);
  const cannons = counts[side | Kind.Cannon];
  let end = start;
  cells[end++] = starts[Term.Guards] + guardsOf(side);
  cells[end++] = starts[Term.Force] + forceOf(side);
  cells[end++] = starts[Term.Soldiers] + counts[side | Kind.Soldier] * 4 + min(across, 3);
  if (cannons !== 0) cells[end++] = starts[Term.Mounts] + (cannons - 1) * 9 + guardsOf(side);
  for (let arm = 0; arm < 4; arm++) {
    const count = arm === 0 ? across : counts[side | (Kind.Elephant + arm)];
    if (count !== 0) cells[end++] = starts[Term.Matchup] + arm * 18 + (count > 1 ? 9 : 0) + defence;
  }
  return end;
}

function note(side: Side, start: i32): i32 {
  return noteMaterial(side, noteGenerals(side, notePieces(side, start)));
}

/** Lists the position's cells. The evaluation weighs them, and the tuner fits the weights to them. */
export function extract(): void {
  survey();
  cells[0] = starts[Term.Tempo];
  found.split = note(now.side, 1);
  found.end = note(now.side ^ Side.Black, found.split);
  const chariots = counts[Side.Red | Kind.Chariot] + counts[Side.Black | Kind.Chariot];
  found.phase = 2 * chariots + minorsOf(Side.Red) + minorsOf(Side.Black);
}

/** The cells of the two scales, should this side lead. */
export function againstGuards(leader: Side): i32 {
  const other = leader ^ Side.Black;
  return (
    forceOf(leader) * 20 +
    min(liveSoldiers(leader), 3) * 5 +
    counts[other | Kind.Advisor] +
    counts[other | Kind.Elephant]
  );
}

export function againstForce(leader: Side): i32 {
  const other = leader ^ Side.Black;
  const own =
    counts[leader | Kind.Chariot] * 12 + min(minorsOf(leader), 3) * 3 + min(liveSoldiers(leader), 2);
  return own * 9 + counts[other | Kind.Chariot] * 3 + min(minorsOf(other), 2);
}
