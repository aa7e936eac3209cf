import type { Board } from './board.js';
import { NO_CELL } from './geometry.js';
import type { Meter } from './meter.js';
import { Moves } from './moves.js';
import { Threat } from './patterns.js';
import { forcedBlock, isForbidden, nextFour, Plies, plainWin } from './tactics.js';

const REFUTATIONS = 1 << 15;

export interface Win {
  readonly move: number;
  readonly plies: number;
}

/**
 * Victory by continuous threats: the attacker plays only fours and threes, and every defence is tried. It
 * prunes nothing else, so the win that it finds is the shortest of its kind.
 */
export class Vct {
  private readonly moves: Moves;
  /** Pairs of a hash and the plies within which that position holds no win. */
  private readonly refuted = new Int32Array(2 * REFUTATIONS);
  /** Whether the last try was cut short by its length, so that a longer one might succeed. */
  private cutShort = false;

  /** `least` is `Threat.Four` for a win by fours alone. */
  constructor(
    private readonly board: Board,
    private readonly meter: Meter,
    private readonly least: Threat = Threat.Three,
  ) {
    this.moves = new Moves(board);
  }

  /** The mover's shortest win that starts with one of `firstMoves`. The mover has no five to make. */
  shortest(firstMoves: readonly number[], maxPlies: number): Win | null {
    const { board } = this;
    const pressed = board.count(board.mover ^ 1, Threat.Five) > 0;
    const threats = firstMoves.filter((cell) => pressed || board.threat(cell, board.mover) >= this.least);
    for (let plies: number = Plies.OpenFour; plies <= maxPlies; plies += 2) {
      this.cutShort = false;
      const move = threats.find((cell) => this.winsWith(cell, plies));
      if (move !== undefined) return { move, plies };
      if (this.meter.stopped || !this.cutShort) break;
    }
    return null;
  }

  /** Whether the mover wins within so many plies by playing `cell`. */
  winsWith(cell: number, plies: number): boolean {
    const { board } = this;
    if (this.meter.spent() || isForbidden(board, cell)) return false;
    board.play(cell);
    const wins = this.loses(plies - 1);
    board.undo();
    return wins;
  }

  private wins(plies: number): boolean {
    const { board, moves, refuted } = this;
    if (board.count(board.mover, Threat.Five) > 0) return true;
    if (plies < Plies.OpenFour) return this.tooShort();
    if (board.count(board.mover ^ 1, Threat.Five) > 0) {
      const block = forcedBlock(board);
      return block !== NO_CELL && this.winsWith(block, plies);
    }
    const plain = plainWin(board);
    if (plain > 0 && plain <= plies && (this.least === Threat.Three || plain === Plies.OpenFour)) return true;
    if (plies === Plies.OpenFour && !board.renju) return this.tooShort();
    const slot = 2 * (board.hash(0) & (REFUTATIONS - 1));
    if (refuted[slot] === board.hash(1) && refuted[slot + 1] >= plies) return this.tooShort();
    const start = moves.end;
    const pressed = board.count(board.mover ^ 1, Threat.OpenFour) > 0;
    if (pressed) moves.addDefences();
    else moves.addEmpty(true, this.least);
    let won = false;
    for (let at = start, { end } = moves; at < end && !won; at++) {
      const cell = moves.pick(at, end);
      won = board.threat(cell, board.mover) >= this.least && this.winsWith(cell, plies);
    }
    moves.end = start;
    if (!won && !this.meter.stopped) refuted.set([board.hash(1), plies], slot);
    return won;
  }

  /** Whether the mover loses within so many plies, whatever they play. */
  private loses(plies: number): boolean {
    const { board, moves } = this;
    if (board.count(board.mover, Threat.Five) > 0) return false;
    if (board.count(board.mover ^ 1, Threat.Five) > 0) {
      const block = forcedBlock(board);
      return block === NO_CELL || this.losesWith(block, plies);
    }
    if (this.least > Threat.Three || nextFour(board, board.mover ^ 1, Threat.OpenFour) === NO_CELL)
      return false;
    if (plies <= Plies.OpenFour) return this.tooShort();
    const start = moves.end;
    moves.addDefences();
    let lost = true;
    for (let at = start, { end } = moves; at < end && lost; at++) {
      const cell = moves.pick(at, end);
      lost = isForbidden(board, cell) || this.losesWith(cell, plies);
    }
    moves.end = start;
    return lost;
  }

  private losesWith(cell: number, plies: number): boolean {
    this.board.play(cell);
    const lost = this.wins(plies - 1);
    this.board.undo();
    return lost;
  }

  private tooShort(): false {
    this.cutShort = true;
    return false;
  }
}
