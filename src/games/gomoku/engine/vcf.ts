import type { Board } from './board.js';
import { aligned, NO_CELL, Player } from './geometry.js';
import type { Meter } from './meter.js';
import { Threat } from './patterns.js';
import { forcedBlock, isForbidden, nextFour, Plies, plainWin } from './tactics.js';

const MAX_FOURS = 16;
const FAILURES = 1 << 14;

/**
 * Victory by continuous fours. It runs at the leaves, so it tries only fours that build on another line and
 * follow from the one before: what it finds is proved, but it may miss a win.
 */
export class Vcf {
  /** The first move of the last win found. */
  move = NO_CELL;
  /** Hashes of positions from which nothing was found. */
  private readonly failures = new Int32Array(FAILURES);

  constructor(
    private readonly board: Board,
    private readonly meter: Meter,
  ) {}

  /** The plies of the mover's win, or 0. Neither player has a five to make, and the mover has no plain win. */
  find(): number {
    return this.tryFours(NO_CELL, MAX_FOURS);
  }

  private tryFours(last: number, left: number): number {
    const { board, failures } = this;
    const { mover } = board;
    // Under Renju a bare four of White's wins if Black may not block it.
    const bare = board.renju && mover === Player.White ? board.count(mover, Threat.Four) : 0;
    let fours = bare + board.count(mover, Threat.FourPlus) + board.count(mover, Threat.FourThree);
    if (fours === 0) return 0;
    const slot = board.hash(0) & (FAILURES - 1);
    if (failures[slot] === board.hash(1)) return 0;
    for (let cell = NO_CELL; fours > 0; fours--) {
      cell = nextFour(board, mover, bare > 0 ? Threat.Four : Threat.FourPlus, cell);
      if (last !== NO_CELL && !aligned(cell, last)) continue;
      const plies = this.tryFour(cell, left);
      if (plies === 0) continue;
      this.move = cell;
      return plies;
    }
    if (!this.meter.stopped) failures[slot] = board.hash(1);
    return 0;
  }

  private tryFour(cell: number, left: number): number {
    const { board } = this;
    if (left === 0 || this.meter.spent() || isForbidden(board, cell)) return 0;
    board.play(cell);
    const block = forcedBlock(board);
    let plies: number = Plies.OpenFour;
    if (block !== NO_CELL) {
      board.play(block);
      const rest = this.goOn(cell, left - 1);
      plies = rest && rest + 2;
      board.undo();
    }
    board.undo();
    return plies;
  }

  private goOn(last: number, left: number): number {
    const { board } = this;
    if (board.count(board.mover ^ 1, Threat.Five) === 0) return plainWin(board) || this.tryFours(last, left);
    const block = forcedBlock(board);
    return block !== NO_CELL && board.threat(block, board.mover) >= Threat.Four
      ? this.tryFour(block, left)
      : 0;
  }
}
