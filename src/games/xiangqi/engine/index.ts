import { Random } from '../../../core/random.js';
import type { Analysis, Budget, Engine, ThinkOptions } from '../../../core/search.js';
import { EMPTY } from '../board.js';
import type { XiangqiState } from '../state.js';
import { beginnerChoice } from './beginner.js';
import { moveName, Score } from './board/layout.js';
import { machine } from './machine.js';
import { carryOn, startAfresh } from './memory.js';
import type { Finding } from './search/deepening.js';
import { LIMITS, OPENING } from './strengths.js';
import { bestOf, movesToEnd } from './think.js';

/** Enough to put a score on an opponent's only move. */
const FORCED_DEPTH = 6;

const { board, meter, prover } = machine;

function analysisOf({ line, score, depth }: Finding, nodes: number): Analysis {
  return {
    best: moveName(line[0]),
    score,
    mateIn: score > Score.Proved ? movesToEnd(score) : null,
    matedIn: score < -Score.Proved ? movesToEnd(score) : null,
    line: line.map(moveName),
    depth,
    nodes,
  };
}

function inOpening(state: XiangqiState): boolean {
  return state.moveNumber <= OPENING.moves && state.board.replaceAll(EMPTY, '').length >= OPENING.pieces;
}

/** Captures that pay come first and moves that lose a piece last, in case there is no time to search. */
function promise(move: number): number {
  return board.gainsAtLeast(move, 0) ? board.worth[board.squares[move & 255]] : -1;
}

function think(state: XiangqiState, options: ThinkOptions, budget: Budget<Analysis>): Analysis {
  board.load(state);
  prover.forget();
  prover.meter.start(() => false);
  const random = new Random(options.seed ^ board.keysLow[board.now.root] ^ state.moveNumber);
  const legal = board.legalMoves();
  const moves = legal.filter((move) => options.only?.includes(moveName(move)) ?? true);
  if (options.strength === 'beginner') return analysisOf(beginnerChoice(moves, random), moves.length);

  const limits = LIMITS[options.strength];
  const nodeLimit = Math.min(limits.nodes, options.nodes ?? Infinity);
  if (nodeLimit < Infinity || options.depth !== undefined) startAfresh(nodeLimit, budget.memoryMb);
  else carryOn(state, budget);

  const whim = Math.max(limits.whim, options.vary && inOpening(state) ? OPENING.whim : 0);
  const candidates = moves
    .sort((one, other) => promise(other) - promise(one))
    .map((move) => ({ move, liking: random.below(whim) }));
  const finding = bestOf(candidates, {
    depth: Math.min(
      options.depth ?? Infinity,
      limits.depth,
      options.vary && legal.length === 1 ? FORCED_DEPTH : Infinity,
    ),
    allMoves: moves.length === legal.length,
    expired: (nodes) => nodes >= nodeLimit || budget.elapsed() >= budget.timeMs || budget.stopped(),
    report: (found, nodes) => budget.report(analysisOf(found, nodes)),
  });
  return analysisOf(finding, meter.run.nodes);
}

export const engine: Engine<XiangqiState> = { think };
