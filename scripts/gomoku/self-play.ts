import type { Random } from '../../src/core/random.js';
import { must } from '../../src/core/result.js';
import { Board } from '../../src/games/gomoku/engine/board.js';
import { deepen, rootMoves } from '../../src/games/gomoku/engine/deepen.js';
import { evaluate } from '../../src/games/gomoku/engine/evaluate.js';
import { cellOf } from '../../src/games/gomoku/engine/geometry.js';
import { type Patterns, Threat } from '../../src/games/gomoku/engine/patterns.js';
import { Score } from '../../src/games/gomoku/engine/scores.js';
import { Search } from '../../src/games/gomoku/engine/search.js';
import { SKILLS } from '../../src/games/gomoku/engine/strengths.js';
import type { Table } from '../../src/games/gomoku/engine/table.js';
import { forcedBlock } from '../../src/games/gomoku/engine/tactics.js';
import { rules } from '../../src/games/gomoku/rules.js';

export const SIZE = 15;
const MAX_STONES = 120;
const MAX_OPENING_EDGE = 250;
/** Searches meet many positions after a poor move, so the games must hold some too. */
const STRAY_CHANCE = 0.08;
const STRAY_RANKS = 8;

/** A move, with the search's score and choice for the position before it unless the move was not searched. */
export type Turn = readonly [played: number, score?: number, best?: number];

export function emptyBoard(patterns: Patterns): Board {
  return new Board(patterns, must(rules.start({ position: '', options: { size: String(SIZE) } })));
}

/** A few stones in a patch anywhere on the board, without a clear edge to either side. */
export function playOpening(board: Board, random: Random): number[] {
  for (;;) {
    const span = 4 + random.below(4);
    const [left, top] = [random.below(SIZE - span + 1), random.below(SIZE - span + 1)];
    const point = (): number => (top + random.below(span)) * SIZE + left + random.below(span);
    const cells = [...new Set(Array.from({ length: 2 + random.below(5) }, () => cellOf(point(), SIZE)))];
    for (const cell of cells) board.play(cell);
    if (Math.abs(evaluate(board)) <= MAX_OPENING_EDGE) return cells;
    for (const _ of cells) board.undo();
  }
}

/** Plays until a win is proved or the board is crowded. */
export function playGame(patterns: Patterns, table: Table, nodes: number, random: Random): Turn[] {
  const board = emptyBoard(patterns);
  const turns: Turn[] = playOpening(board, random).map((cell) => [cell]);
  const search = new Search(board, table, { ...SKILLS.master, seed: 0 });
  while (turns.length < MAX_STONES) {
    if (board.count(board.mover ^ 1, Threat.Five) > 0) {
      turns.push([forcedBlock(board)]);
    } else {
      const root = rootMoves(search, () => true);
      table.grow();
      search.meter.allow(board.nodes + nodes, () => false);
      const known = { move: root.near[0], score: evaluate(board), depth: 0 };
      const { move, score } = deepen(search, root, known, SKILLS.master.depth);
      const strays = random.fraction() < STRAY_CHANCE && board.count(board.mover ^ 1, Threat.OpenFour) === 0;
      const over = Math.abs(score) >= Score.Presumed;
      turns.push([strays && !over ? random.pick(root.near.slice(0, STRAY_RANKS)) : move, score, move]);
      if (over) break;
    }
    board.play(turns[turns.length - 1][0]);
  }
  return turns;
}
