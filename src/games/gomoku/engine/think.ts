import { indexOf } from '../../../core/grid.js';
import { Random } from '../../../core/random.js';
import type { Analysis, Budget, ThinkOptions } from '../../../core/search.js';
import { choicesOf } from '../opening.js';
import { pointName } from '../points.js';
import { rules } from '../rules.js';
import { type Choice, centreOf, type GomokuState } from '../state.js';
import { deepen, type RootMoves, rootMoves, type Verdict } from './deepen.js';
import { instinctiveMove } from './instinct.js';
import { NO_CELL, Plies, Score, Threat } from './kernel/constants.js';
import { expectedLine } from './line.js';
import { type Machine, pointOf } from './machine.js';
import { shortestWin } from './proof.js';
import { type Skill, skillFor } from './strengths.js';
import { balance, chooseSide, scatter } from './swap2.js';

/** Each search for a win by threats gets this part of the time and nodes, up to a limit. */
const THREAT_SHARE = 1 / 32;
const MAX_THREAT_NODES = 300_000;
/** With a win in hand, this part of the time may go on finding a shorter one. */
const SHORTENING_SHARE = 1 / 3;
/** With one move to make, the search only says how the game stands. */
const FORCED_DEPTH = 8;

/** The table's size is a power of two: no more than a share of the process's memory, nor than the search can fill. */
const TABLE = {
  share: 1 / 8,
  leastBits: 16,
  mostBits: 28,
  mostRepeatedBits: 22,
  bytesPerNode: 16,
  bytesPerMs: 40_000,
};

/** One request for a move. */
export class Thought {
  private readonly skill: Skill;
  private readonly random: Random;

  constructor(
    private readonly machine: Machine,
    private readonly state: GomokuState,
    private readonly options: ThinkOptions,
    private readonly budget: Budget<Analysis>,
  ) {
    this.skill = skillFor(options, state.stones);
    this.random = new Random(state.order.reduce((mix, point) => Math.imul(mix, 499) + point, options.seed));
    machine.load(state, this.skill.noise > 0 ? options.seed ^ (this.skill.noise << 20) : 0);
    machine.kernel.beginSearch(this.skill.noise, this.skill.readsFours);
    this.prepareTable();
    this.allow(1, this.skill.nodes);
  }

  answer(): Analysis {
    const { state, machine, random } = this;
    const choices = choicesOf(state);
    if (choices.length > 0) return this.choose(choices);
    const legal = this.options.only ?? rules.legal(state);
    const names = new Set(legal);
    const root = rootMoves(machine, (cell) => names.has(this.nameOf(cell)));
    if (root.near.length === 0) {
      // Every move is forbidden.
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
    if (state.phase !== 'play' && state.stones < 2) {
      return this.analysisOf({ move: scatter(state.size, root.near, random), score: 0, depth: 0 }, 1);
    }
    if (state.phase !== 'play' && state.stones % 2 === 0) {
      return this.analysisOf(judged(balance(machine, root.near, this.skill.depth, random)), 1);
    }
    const { instinct } = this.skill;
    if (!instinct || state.stones === 0) return this.analysisOf(this.bestOf(root, true));
    const move = instinctiveMove(machine, root.near, instinct, random);
    const verdict = this.bestOf({ near: [move], far: [] }, false);
    return this.analysisOf(verdict.score < 0 ? judged(verdict) : verdict, 1);
  }

  /** The score is the chooser's, who takes the better side. */
  private choose(choices: readonly Choice[]): Analysis {
    const white = this.analysisOf(this.bestOf(rootMoves(this.machine), false));
    const best = chooseSide(choices, white.score);
    const line = best === 'add-two' ? [best] : [best, ...white.line];
    return {
      ...white,
      best,
      score: Math.abs(white.score),
      mateIn: white.mateIn ?? white.matedIn,
      matedIn: null,
      line,
    };
  }

  private bestOf(root: RootMoves, reports: boolean): Verdict {
    const { machine, skill, state } = this;
    const { kernel } = machine;
    const five = root.near.find((cell) => kernel.threatOn(cell, machine.mover) === Threat.Five);
    if (five !== undefined) return { move: five, score: Score.Win - Plies.Five, depth: 1 };
    const centre = kernel.cellOf(indexOf(centreOf(state.size), state.size));
    const only = state.stones === 0 ? centre : kernel.nextFour(machine.waiter, Threat.Five, NO_CELL);
    const forced = root.near.includes(only);
    const moves = forced ? { near: [only], far: [] } : root;
    const known = this.winByThreats(moves.near, {
      move: moves.near[0],
      score: kernel.evaluate(),
      depth: 0,
    });
    this.allow(known.score >= Score.Proved ? SHORTENING_SHARE : 1, skill.nodes);
    const depth = forced ? Math.min(skill.depth, this.options.depth ?? FORCED_DEPTH) : skill.depth;
    const report = (verdict: Verdict): void => this.budget.report(this.analysisOf(verdict));
    const found = deepen(machine, moves, known, depth, reports ? report : undefined);
    return found.score >= Score.Proved && known.score < Score.Proved
      ? this.winByThreats(moves.near, found)
      : found;
  }

  /** A shorter win than `known`, or else `known`. Fours alone come first: they are quick, and bound the rest. */
  private winByThreats(cells: readonly number[], known: Verdict): Verdict {
    const { machine, skill } = this;
    const nodes = Math.min(MAX_THREAT_NODES, skill.nodes * THREAT_SHARE);
    let best = known;
    for (const least of [Threat.Four, Threat.Three]) {
      this.allow(THREAT_SHARE, Math.min(skill.nodes, machine.nodes + nodes));
      const win = shortestWin(machine, cells, Math.min(skill.threatPlies, Score.Win - best.score - 2), least);
      if (win) best = { ...best, move: win.move, score: Score.Win - win.plies };
    }
    return best;
  }

  /** A search that is limited by nodes or depth must repeat, so it starts from an empty table. */
  private prepareTable(): void {
    const { memoryMb, timeMs } = this.budget;
    const allowed = Math.min(TABLE.mostBits, Math.floor(Math.log2(memoryMb * TABLE.share)) + 20);
    const wanted = this.repeats
      ? Math.min(TABLE.mostRepeatedBits, Math.ceil(Math.log2(this.skill.nodes * TABLE.bytesPerNode)))
      : Math.ceil(Math.log2(Math.max(timeMs, 1000) * TABLE.bytesPerMs));
    this.machine.kernel.openTable(Math.max(TABLE.leastBits, Math.min(allowed, wanted)), this.repeats);
  }

  private get repeats(): boolean {
    return Number.isFinite(this.skill.nodes) || this.options.depth !== undefined;
  }

  /** For a search that must repeat, the clock only guards the limit: the same nodes give the same move anywhere. */
  private allow(share: number, lastNode: number): void {
    const { budget } = this;
    const deadline = this.repeats
      ? budget.timeMs
      : Math.min(budget.timeMs, budget.elapsed() + budget.timeMs * share);
    this.machine.allow(lastNode, () => budget.elapsed() >= deadline || budget.stopped());
  }

  private analysisOf({ move, score, depth }: Verdict, maxLine = this.freeMoves()): Analysis {
    const movesToFive = Math.ceil((Score.Win - Math.abs(score)) / 2);
    return {
      best: this.nameOf(move),
      score,
      mateIn: score >= Score.Proved ? movesToFive : null,
      matedIn: score <= -Score.Proved ? movesToFive : null,
      line: expectedLine(this.machine, move, score)
        .slice(0, maxLine)
        .map((cell) => this.nameOf(cell)),
      depth,
      nodes: this.machine.nodes,
    };
  }

  /** How long a line may be before it meets a demand of the opening, which the search knows nothing of. */
  private freeMoves(): number {
    const { opening, phase, stones } = this.state;
    return phase === 'place-two' || (opening === 'pro' && stones < 2) ? 1 : Number.POSITIVE_INFINITY;
  }

  private nameOf(cell: number): string {
    return pointName(pointOf(cell), this.state.size);
  }
}

/** For a move that was chosen without searching all the others, whose loss proves nothing about the position. */
function judged(verdict: Verdict): Verdict {
  return { ...verdict, score: Math.max(verdict.score, -Score.Judged) };
}
