import { indexOf } from '../../../core/grid.js';
import { Random } from '../../../core/random.js';
import type { Analysis, Budget, ThinkOptions } from '../../../core/search.js';
import { choicesOf } from '../opening.js';
import { pointName } from '../points.js';
import { rules } from '../rules.js';
import { centreOf, type GomokuState } from '../state.js';
import { beginnerMove } from './beginner.js';
import { Board } from './board.js';
import { deepen, type RootMoves, rootMoves, type Verdict } from './deepen.js';
import { evaluate } from './evaluate.js';
import { cellOf, NO_CELL, pointOf } from './geometry.js';
import { expectedLine } from './line.js';
import { type Patterns, Threat } from './patterns.js';
import { movesToFive, Score } from './scores.js';
import { Search } from './search.js';
import { SKILLS, type Skill } from './strengths.js';
import { balance, chooseSide, scatter } from './swap2.js';
import type { Table } from './table.js';
import { nextFour, Plies } from './tactics.js';
import { Vct } from './vct.js';

/** The search for a win by threats gets this part of the time and nodes, up to a limit. */
const THREAT_SHARE = 1 / 16;
const MAX_THREAT_NODES = 200_000;
/** With a win in hand, this part of the time may go on finding a shorter one. */
const SHORTENING_SHARE = 1 / 3;
/** With one move to make, the search only says how the game stands. */
const FORCED_DEPTH = 6;
const OPENING_STONES = 6;
const OPENING_NOISE = 30;

/** One request for a move. */
export class Thought {
  private readonly search: Search;
  private readonly board: Board;
  private readonly skill: Skill;
  private readonly random: Random;

  constructor(
    private readonly state: GomokuState,
    private readonly options: ThinkOptions,
    private readonly budget: Budget<Analysis>,
    patterns: Patterns,
    table: Table,
  ) {
    const skill = SKILLS[options.strength];
    this.skill = {
      ...skill,
      depth: Math.min(skill.depth, options.depth ?? skill.depth),
      nodes: Math.min(skill.nodes, options.nodes ?? skill.nodes),
      noise: Math.max(skill.noise, options.vary && state.stones < OPENING_STONES ? OPENING_NOISE : 0),
    };
    this.board = new Board(patterns, state);
    this.random = new Random(options.seed ^ this.board.hash(0));
    this.search = new Search(this.board, table, { ...this.skill, seed: options.seed | 0 });
    this.allow(1, this.skill.nodes);
  }

  answer(): Analysis {
    const { state, search, random } = this;
    const choices = choicesOf(state);
    if (choices.length > 0) {
      const white = this.analysisOf(
        this.bestOf(
          rootMoves(search, () => true),
          false,
        ),
      );
      const best = chooseSide(choices, white.score);
      return {
        ...white,
        best,
        score: Math.abs(white.score),
        line: best === 'add-two' ? [best] : [best, ...white.line],
      };
    }
    const legal = this.options.only ?? rules.legal(state);
    const names = new Set(legal);
    const root = rootMoves(search, (cell) => names.has(this.nameOf(cell)));
    if (root.near.length === 0) {
      return {
        best: legal[0],
        score: 1 - Score.Win,
        mateIn: null,
        matedIn: 0,
        line: [legal[0]],
        depth: 0,
        nodes: 0,
      };
    }
    if (state.phase !== 'play') {
      const lastStone = state.stones === 2 || state.stones === 4;
      if (lastStone) return this.analysisOf(balance(search, root.near, this.skill.depth, random), 1);
      if (state.stones < 2)
        return this.analysisOf({ move: scatter(search, root.near, random), score: 0, depth: 0 });
    }
    if (this.options.strength !== 'beginner' || state.stones === 0)
      return this.analysisOf(this.bestOf(root, true));
    const move = beginnerMove(this.board, root.near, random);
    const { score } = this.bestOf({ near: [move], far: [] }, false);
    // Only this one move was searched, so its loss proves nothing about the position.
    return this.analysisOf({ move, score: Math.max(score, -Score.Judged), depth: 1 }, 1);
  }

  private bestOf(root: RootMoves, reports: boolean): Verdict {
    const { board, search, skill, state } = this;
    const five = root.near.find((cell) => board.threat(cell, board.mover) === Threat.Five);
    if (five !== undefined) return { move: five, score: Score.Win - Plies.Five, depth: 1 };
    const centre = cellOf(indexOf(centreOf(state.size), state.size), state.size);
    const only = state.stones === 0 ? centre : nextFour(board, board.mover ^ 1, Threat.Five);
    const forced = only !== NO_CELL && root.near.includes(only);
    const moves = forced ? { near: [only], far: [] } : root;
    const known = this.winByThreats(moves.near) ?? { move: moves.near[0], score: evaluate(board), depth: 0 };
    const won = known.score >= Score.Proved;
    this.allow(won ? SHORTENING_SHARE : 1, skill.nodes);
    const depth = forced ? Math.min(skill.depth, this.options.depth ?? FORCED_DEPTH) : skill.depth;
    const report = reports
      ? (verdict: Verdict): void => this.budget.report(this.analysisOf(verdict))
      : undefined;
    return deepen(search, moves, known, depth, report);
  }

  private winByThreats(cells: readonly number[]): Verdict | null {
    const { board, search, skill } = this;
    this.allow(THREAT_SHARE, Math.min(MAX_THREAT_NODES, skill.nodes * THREAT_SHARE));
    const win = new Vct(board, search.meter).shortest(cells, skill.threatPlies);
    return win && { move: win.move, score: Score.Win - win.plies, depth: 0 };
  }

  /** Below `master` the clock only guards the limit, so that the same nodes give the same move on any machine. */
  private allow(share: number, lastNode: number): void {
    const { budget } = this;
    const deadline = budget.timeMs * (this.skill.nodes === Number.POSITIVE_INFINITY ? share : 1);
    this.search.meter.allow(lastNode, () => budget.elapsed() >= deadline || budget.stopped());
  }

  private analysisOf({ move, score, depth }: Verdict, maxLine?: number): Analysis {
    const line = expectedLine(this.search, move, score).slice(0, maxLine);
    return {
      best: this.nameOf(move),
      score,
      mateIn: score >= Score.Proved ? movesToFive(score) : null,
      matedIn: score <= -Score.Proved ? movesToFive(score) : null,
      line: line.map((cell) => this.nameOf(cell)),
      depth,
      nodes: this.board.nodes,
    };
  }

  private nameOf(cell: number): string {
    return pointName(pointOf(cell), this.state.size);
  }
}
