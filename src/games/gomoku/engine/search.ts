import type { Board } from './board.js';
import { evaluate } from './evaluate.js';
import { Grid, NO_CELL } from './geometry.js';
import { Meter } from './meter.js';
import { Moves } from './moves.js';
import { Threat } from './patterns.js';
import { MAX_PLY, Score } from './scores.js';
import { Bound, MISSING, type Table } from './table.js';
import { forcedBlock, isForbidden, Plies, plainWin } from './tactics.js';
import { Vcf } from './vcf.js';

/** Depth is counted in eighths of a ply. */
export const PLY = 8;

export const P = {
  rfp: 9,
  rfp0: 0,
  razor: 12,
  razor0: 100,
  nullD: 24,
  nullR: 24,
  lmr: 45,
  gap: 10,
  lmp0: 4,
  lmp1: 20,
  gap0: 300,
  gap1: 10,
  defCost: 4,
  qdef: 16,
  hist: 100,
  iir: 8,
  fourCost: 8,
  forkCost: 8,
};

const LOGS = Int32Array.from({ length: 1024 }, (_, n) => Math.round(16 * Math.log(Math.max(1, n))));

/** How a search falls short on purpose. */
export interface Handicap {
  /** The most by which an evaluation is off, each way. */
  readonly noise: number;
  readonly seed: number;
  /** Whether it looks for wins by fours at the leaves. */
  readonly readsFours: boolean;
}

/** Principal-variation search. Whatever it prunes, a score beyond `Score.Proved` is a proof. */
export class Search {
  readonly meter: Meter;
  readonly moves: Moves;
  readonly vcf: Vcf;
  P = P;

  constructor(
    readonly board: Board,
    readonly table: Table,
    private readonly handicap: Handicap,
  ) {
    this.meter = new Meter(board);
    this.moves = new Moves(board);
    this.vcf = new Vcf(board, this.meter);
  }

  /** The score of playing `cell`. A reduced search and a null window come first unless it is the `first` move. */
  scoreMove(
    cell: number,
    alpha: number,
    beta: number,
    depth: number,
    reduction: number,
    ply: number,
    first: boolean,
  ): number {
    this.board.play(cell);
    let score = alpha + 1;
    if (reduction > 0) score = 0 - this.score(-alpha - 1, 0 - alpha, depth - reduction, ply + 1);
    if (score > alpha && !first && beta - alpha > 1)
      score = 0 - this.score(-alpha - 1, 0 - alpha, depth, ply + 1);
    if (score > alpha) score = 0 - this.score(0 - beta, 0 - alpha, depth, ply + 1);
    this.board.undo();
    return score;
  }

  /** How much less deeply the move of this rank is searched at first. `gap` is its urge below the best. */
  reduction(depth: number, rank: number, gap: number): number {
    if (rank < 2 || depth <= PLY) return 0;
    return ((LOGS[(depth >> 3) + 1] * LOGS[rank] * this.P.lmr) >> 12) + ((gap * this.P.gap) >> 10);
  }

  private score(alpha: number, beta: number, depth: number, ply: number): number {
    const { board } = this;
    if (this.meter.spent()) return 0;
    if (board.count(board.mover, Threat.Five) > 0) return Score.Win - ply - Plies.Five;
    if (ply >= MAX_PLY - 1 || board.empties === 0) return 0;
    if (board.count(board.mover ^ 1, Threat.Five) > 0) {
      const block = forcedBlock(board);
      if (block === NO_CELL) return ply + 1 + Plies.Five - Score.Win;
      return this.scoreMove(block, alpha, beta, depth, 0, ply, true);
    }
    const plies = plainWin(board);
    if (plies > 0) return Score.Win - ply - plies;
    const soonest = Score.Win - ply - Plies.OpenFour;
    if (soonest <= alpha) return soonest;
    const pressed = board.count(board.mover ^ 1, Threat.OpenFour) > 0;
    if (depth <= (pressed ? -this.P.qdef : 0)) return this.leaf(this.judge(), beta, ply);
    return this.branch(alpha, beta, depth, ply, pressed);
  }

  private judge(): number {
    const { noise, seed } = this.handicap;
    if (noise === 0) return evaluate(this.board);
    const chance = Math.imul(this.board.hash(1) ^ seed, 0x9e37_79b1) >> 16;
    return evaluate(this.board) + ((chance * noise) >> 15);
  }

  private leaf(judged: number, beta: number, ply: number): number {
    const plies = judged < beta && this.handicap.readsFours ? this.vcf.find() : 0;
    return plies > 0 ? Score.Win - ply - plies : judged;
  }

  /** Tries to settle the node by the table or the evaluation before it searches the moves. */
  private branch(alpha: number, beta: number, depth: number, ply: number, pressed: boolean): number {
    const { board, table, P } = this;
    const narrow = beta - alpha === 1;
    const entry = table.find(board);
    const hinted = table.move(entry);
    let judged = this.judge();
    if (entry === MISSING) {
      const quick = this.leaf(judged, beta, ply);
      if (quick >= Score.Proved && quick >= beta) return quick;
    } else {
      const known = table.score(entry, ply);
      const bound = table.bound(entry);
      const deep = narrow && table.depth(entry) >= depth;
      if (bound & Bound.Lower && known >= beta && (deep || known >= Score.Presumed)) return known;
      if (bound & Bound.Upper && known <= alpha && (deep || known <= -Score.Presumed)) return known;
      if (Math.abs(known) < Score.Presumed && bound & (known > judged ? Bound.Lower : Bound.Upper))
        judged = known;
    }
    if (narrow && Math.abs(beta) < Score.Judged) {
      if (judged + P.razor0 + P.razor * Math.max(depth, 0) <= alpha) return judged;
      if (!pressed && judged - P.rfp0 - P.rfp * depth >= beta) return judged;
      if (!pressed && judged >= beta && depth >= P.nullD && board.played(1) !== NO_CELL) {
        const passed = this.scoreMove(NO_CELL, alpha, beta, depth - P.nullR - (depth >> 2), 0, ply, true);
        if (passed >= beta) return Math.min(passed, Score.Judged);
      }
    }
    return this.tryMoves(
      alpha,
      beta,
      hinted === NO_CELL && depth >= 4 * PLY ? depth - P.iir : depth,
      ply,
      hinted,
    );
  }

  private tryMoves(floor: number, beta: number, depth: number, ply: number, hinted: number): number {
    const { board, moves, P } = this;
    const start = moves.end;
    const pressed = board.count(board.mover ^ 1, Threat.OpenFour) > 0;
    const lostIn = moves.addDefences();
    const next = depth - (pressed ? P.defCost : lostIn > 0 ? P.forkCost : PLY);
    const left = Math.max(depth, 0);
    const mostMoves = P.lmp0 + ((left * P.lmp1) >> 6) + ((left * left) >> 9);
    let alpha = floor;
    let best = ply + (lostIn || 1) - Score.Win;
    let bestMove = NO_CELL;
    let rank = 0;
    let topUrge = 0;
    // The table's move comes first, before the others are listed; far moves come last, and only if all else loses.
    let listed = lostIn > 0;
    let farListed = listed;
    for (let at = hinted === NO_CELL ? start : start - 1; alpha < beta; at++) {
      if (at === start && !listed) {
        moves.addEmpty(true);
        listed = true;
      }
      if (at === moves.end && !farListed && best <= -Score.Proved) {
        farListed = true;
        if (alpha >= -Score.Presumed && rank > 0) best = -Score.Presumed;
        else moves.addEmpty(false);
      }
      if (at === moves.end) break;
      const cell = at < start ? hinted : moves.pick(at, moves.end);
      if (at === start) topUrge = moves.urgeAt(at);
      if ((cell === hinted && at >= start) || isForbidden(board, cell)) continue;
      const gap = at < start ? 0 : topUrge - moves.urgeAt(at);
      if (best > -Score.Presumed && (rank >= mostMoves || gap > P.gap0 + P.gap1 * left)) break;
      rank++;
      const fourCost = board.threat(cell, board.mover) >= Threat.Four ? depth - P.fourCost : next;
      const score = this.scoreMove(
        cell,
        alpha,
        beta,
        fourCost,
        this.reduction(depth, rank, gap),
        ply,
        rank === 1,
      );
      if (this.meter.stopped) break;
      if (score <= best) continue;
      best = score;
      if (score > alpha || score <= -Score.Proved) bestMove = cell;
      alpha = Math.max(alpha, score);
      if (score >= beta && depth > 0) this.reward(cell, start, at, depth);
    }
    moves.end = start;
    if (this.meter.stopped) return 0;
    const bound = best >= beta ? Bound.Lower : best > floor ? Bound.Exact : Bound.Upper;
    this.table.store(board, bestMove, best, bound, depth, ply);
    return best;
  }

  /** Raises the history of a move that refuted, and lowers that of the moves from `start` to `end` before it. */
  private reward(cell: number, start: number, end: number, depth: number): void {
    const { moves, P } = this;
    const { history } = moves;
    const side = this.board.mover * Grid.Cells;
    const weight = Math.min(depth, 64);
    history[side + cell] += ((P.hist - history[side + cell]) * weight) >> 8;
    for (let at = start; at < end; at++) {
      const other = side + moves.cellAt(at);
      history[other] -= ((P.hist + history[other]) * weight) >> 8;
    }
  }
}
