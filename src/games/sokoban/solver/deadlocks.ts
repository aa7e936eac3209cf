import type { Board } from './board.js';
import type { Meter } from './meter.js';
import { Patterns } from './patterns.js';
import { Prover } from './prover.js';
import type { Puzzle } from './puzzle.js';
import { Stuck } from './stuck.js';

/** Every deadlock test that a forward search makes, and what they have learnt about the puzzle. */
export class Deadlocks {
  readonly patterns: Patterns;
  private readonly prover: Prover;
  private readonly stuck: Stuck;

  constructor(
    puzzle: Puzzle,
    private readonly meter: Meter,
  ) {
    this.patterns = new Patterns(puzzle.floor.size, meter);
    this.prover = new Prover(puzzle, this.patterns, meter);
    this.stuck = new Stuck(puzzle);
  }

  /** The cheap tests on a box that has just moved. They use only the board's cells and keeper. */
  obvious(board: Board, box: number): boolean {
    return this.stuck.freeze.kills(board.cells, box) || this.patterns.holdAt(board, box);
  }

  /** All the tests. `board.reach` must be up to date. */
  proved(board: Board, box: number): boolean {
    const { stuck } = this;
    if (this.obvious(board, box)) return true;
    if (stuck.freeze.count > 0) {
      stuck.freeze.among(board.cells, board.boxes);
      this.meter.spend(board.cells.length * board.count);
      if (stuck.leftOver(board.boxes, board.keeper) !== 0) return true;
    }
    return this.prover.loses(board, box);
  }
}
