import type { Board } from '../board/board.js';
import { Kind, Line, Side } from '../board/layout.js';
import { Bits, bitboards } from './bitboards.js';
import { createControl, Layer } from './control.js';
import { createGeneralTerms } from './general-terms.js';
import { createPieceTerms } from './piece-terms.js';
import { TERM_STARTS } from './terms.js';

/** A position as the terms see it. The evaluation weighs this, and the tuner fits the weights to it. */
export interface Features {
  /** The cells that apply: the mover's up to `found.split`, then the other side's up to `found.end`. */
  readonly cells: Uint16Array;
  /** `phase` falls from `Blend.Opening` to 0 as chariots, horses and cannons go. */
  readonly found: { split: number; end: number; phase: number };
  extract(): void;
  /** The cells of the two scales, should this side lead. */
  againstGuards(leader: Side): number;
  againstForce(leader: Side): number;
}

export function createFeatures(board: Board): Features {
  const { lines, counts, now } = board;
  const control = createControl(board);
  const { layers, survey, size } = control;
  const { ones } = bitboards;
  const { tempo, guards, force, soldiers, matchup, mounts } = TERM_STARTS;
  const cells = new Uint16Array(512);
  const found = { split: 0, end: 0, phase: 0 };
  const notePieces = createPieceTerms(board, control, cells);
  const noteGenerals = createGeneralTerms(board, control, cells);

  function guardsOf(side: Side): number {
    return counts[side | Kind.Advisor] * 3 + counts[side | Kind.Elephant];
  }

  function forceOf(side: Side): number {
    return counts[side | Kind.Chariot] * 9 + counts[side | Kind.Horse] * 3 + counts[side | Kind.Cannon];
  }

  function minorsOf(side: Side): number {
    return counts[side | Kind.Horse] + counts[side | Kind.Cannon];
  }

  /** A soldier on the last rank is of little use. */
  function liveSoldiers(side: Side): number {
    const lastRank = lines[(side | Kind.Soldier) * Line.Stride + Line.Rank + (side === Side.Red ? 9 : 0)];
    return counts[side | Kind.Soldier] - ones[lastRank];
  }

  function noteMaterial(side: Side, start: number): number {
    const at = side * Layer.PerSide + Layer.Soldiers;
    const half = side === Side.Red ? Bits.BlackHalf : Bits.RedHalf;
    const across = size(layers[at] & half) + size(layers[at + 1] & half) + size(layers[at + 2] & half);
    const defence = guardsOf(side ^ Side.Black);
    const cannons = counts[side | Kind.Cannon];
    let end = start;
    cells[end++] = guards + guardsOf(side);
    cells[end++] = force + forceOf(side);
    cells[end++] = soldiers + counts[side | Kind.Soldier] * 4 + Math.min(across, 3);
    if (cannons !== 0) cells[end++] = mounts + (cannons - 1) * 9 + guardsOf(side);
    for (let arm = 0; arm < 4; arm++) {
      const count = arm === 0 ? across : counts[side | (Kind.Elephant + arm)];
      if (count !== 0) cells[end++] = matchup + arm * 18 + (count > 1 ? 9 : 0) + defence;
    }
    return end;
  }

  function note(side: Side, start: number): number {
    return noteMaterial(side, noteGenerals(side, notePieces(side, start)));
  }

  function extract(): void {
    survey();
    cells[0] = tempo;
    found.split = note(now.side, 1);
    found.end = note(now.side ^ Side.Black, found.split);
    const chariots = counts[Side.Red | Kind.Chariot] + counts[Side.Black | Kind.Chariot];
    found.phase = 2 * chariots + minorsOf(Side.Red) + minorsOf(Side.Black);
  }

  function againstGuards(leader: Side): number {
    const other = leader ^ Side.Black;
    return (
      forceOf(leader) * 20 +
      Math.min(liveSoldiers(leader), 3) * 5 +
      counts[other | Kind.Advisor] +
      counts[other | Kind.Elephant]
    );
  }

  function againstForce(leader: Side): number {
    const other = leader ^ Side.Black;
    const own =
      counts[leader | Kind.Chariot] * 12 +
      Math.min(minorsOf(leader), 3) * 3 +
      Math.min(liveSoldiers(leader), 2);
    return own * 9 + counts[other | Kind.Chariot] * 3 + Math.min(minorsOf(other), 2);
  }

  return { cells, found, extract, againstGuards, againstForce };
}
