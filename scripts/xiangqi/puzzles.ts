// Prints levels/xiangqi/mates.txt. It does not depend on the evaluation, so a seed always gives the same file.
import { Random } from '../../src/core/random.js';
import type { Difficulty } from '../../src/core/search.js';
import { EMPTY, rowsOf } from '../../src/games/xiangqi/board.js';
import { moveName, rulesIndexOf } from '../../src/games/xiangqi/engine/squares.js';
import { writeFen } from '../../src/games/xiangqi/fen.js';
import { deal, lengthOf, type Problem, prove, sketch } from './compose.js';
import { after, OPENING, stateAt } from './positions.js';

const SEED = 1;
/** By the number of moves. */
const QUOTAS = [0, 8, 14, 14, 12, 6, 2];
const FEWEST_PIECES = [0, 5, 6, 7, 7, 7, 7];
const ARMS = [
  ['R', 'Chariot', '车'],
  ['N', 'Horse', '马'],
  ['C', 'Cannon', '炮'],
  ['P', 'Soldier', '兵'],
];

interface Puzzle extends Problem {
  readonly english: string;
  readonly chinese: string;
  /** Sacrifices and moves without check, which are what a solver overlooks. */
  readonly subtleties: number;
}

function describe(problem: Problem): Puzzle {
  let state = stateAt(writeFen({ ...OPENING, board: problem.board }));
  let subtleties = 0;
  for (const move of problem.line) {
    const taking = state.board[rulesIndexOf(move & 255)] !== EMPTY;
    state = after(state, moveName(move));
    if (state.turn === 'red' ? taking : !state.check) subtleties++;
  }
  const arms = ARMS.map(([letter, en, zh]) => ({
    en,
    zh,
    count: problem.board.split(letter).length - 1,
  })).filter(({ count }) => count > 0);
  const force = new Intl.ListFormat('en-GB').format(
    arms.map(({ en, count }) => (count > 1 ? `Two ${en}s` : en)),
  );
  const moves = lengthOf(problem);
  return {
    ...problem,
    subtleties,
    english: `${force}: ${state.check ? 'Mate' : 'Win'} in ${moves}`,
    chinese: `${arms.map(({ zh, count }) => (count > 1 ? `双${zh}` : zh)).join('')}${'一两三四五六'[moves - 1]}步${state.check ? '杀' : '胜'}`,
  };
}

/** A longer problem needs a point, and none starts by taking a horse, cannon or chariot. */
function isWorthy(puzzle: Puzzle, chosen: readonly Puzzle[]): boolean {
  const { board, line, subtleties, english } = puzzle;
  return (
    board.replaceAll(EMPTY, '').length >= FEWEST_PIECES[lengthOf(puzzle)] &&
    !'rnc'.includes(board[rulesIndexOf(line[0] & 255)]) &&
    (lengthOf(puzzle) <= 2 || subtleties > 0) &&
    chosen.every((other) => other.english !== english)
  );
}

function grade(puzzle: Puzzle): number {
  return 2 * lengthOf(puzzle) + puzzle.subtleties;
}

function write(puzzle: Puzzle): string {
  const difficulty: Difficulty = grade(puzzle) <= 5 ? 'easy' : grade(puzzle) <= 9 ? 'medium' : 'hard';
  return [
    `; Title: ${puzzle.chinese}`,
    `; Title-en: ${puzzle.english}`,
    `; Title-zh: ${puzzle.chinese}`,
    `; Win-in: ${lengthOf(puzzle)}`,
    `; Difficulty: ${difficulty}`,
    `; Solution: ${puzzle.line.map(moveName).join(' ')}`,
    ...rowsOf(puzzle.board),
  ].join('\n');
}

const random = new Random(SEED);
const chosen: Puzzle[] = [];
const wanted = (): number[] =>
  [...QUOTAS.keys()].filter(
    (moves) => chosen.filter((puzzle) => lengthOf(puzzle) === moves).length < QUOTAS[moves],
  );
while (wanted().length > 0) {
  const rough = sketch(deal(random), wanted());
  const proved = rough && isWorthy(describe(rough), chosen) ? prove(rough) : null;
  if (proved && isWorthy(describe(proved), chosen)) {
    chosen.push(describe(proved));
  }
}
chosen.sort((one, other) => grade(one) - grade(other) || lengthOf(one) - lengthOf(other));
console.log(['; Collection: Mating puzzles\n; Collection-zh: 杀法练习', ...chosen.map(write)].join('\n\n'));
