import type { Board } from '../../src/games/gomoku/engine/board.js';
import { SITUATIONS, situationOf } from '../../src/games/gomoku/engine/evaluate.js';
import { cellOf } from '../../src/games/gomoku/engine/geometry.js';
import { Moves } from '../../src/games/gomoku/engine/moves.js';
import { type Patterns, shapeIn } from '../../src/games/gomoku/engine/patterns.js';
import { Score } from '../../src/games/gomoku/engine/scores.js';
import { Shape } from '../../src/games/gomoku/engine/shapes.js';
import { plainWin } from '../../src/games/gomoku/engine/tactics.js';
import {
  LEAST_WORTHY,
  NEARNESSES,
  nearnessOf,
  TERMS,
  termsOf,
} from '../../src/games/gomoku/engine/weights.js';
import { emptyBoard, SIZE, type Turn } from './self-play.js';

/** A score of this much is odds of e to 1. */
export const SCORE_SCALE = 200;
/** A position's target is its search's verdict, blended with the next target by this share. */
const HINDSIGHT = 0.7;

/** Patterns that differ only in the order of their axes are one kind. */
const kindTerms: number[][] = [];
const worthy: boolean[] = [];
const KIND = new Uint16Array(0x1_0000);
const kindsByShapes = new Map<string, number>();
for (let pattern = 0; pattern < KIND.length; pattern++) {
  const [a, b, c, d] = [0, 1, 2, 3].map((axis) => shapeIn(pattern, axis)).sort((x, y) => y - x);
  if (d < Shape.Foul) continue;
  const name = [a, b, c, d].join();
  if (!kindsByShapes.has(name)) {
    kindsByShapes.set(name, kindTerms.push(termsOf(a, b, c, d)) - 1);
    worthy.push(a >= LEAST_WORTHY);
  }
  KIND[pattern] = kindsByShapes.get(name) ?? 0;
}
export const KINDS = kindTerms.length;

/** Slots are the mover's kinds, the other player's kinds, and then so many with a parameter each. */
function slotsWith(singles: number): number[][] {
  const others = kindTerms.map((terms) => terms.map((term) => TERMS + term));
  return [...kindTerms, ...others, ...Array.from({ length: singles }, (_, at) => [2 * TERMS + at])];
}
export const VALUE_SLOTS = slotsWith(SITUATIONS);
export const URGE_SLOTS = slotsWith(2 * NEARNESSES);
export const SLOTS_PER_MOVE = 4;

export interface ValueSample {
  /** A slot for each cell that counts. */
  readonly slots: Uint16Array;
  /** The mover's chance of winning. */
  readonly target: number;
}

export interface UrgeSample {
  /** `SLOTS_PER_MOVE` slots for each move, the search's choice first. */
  readonly slots: Uint16Array;
}

export function samplesOf(
  games: readonly Turn[][],
  patterns: Patterns,
): { values: ValueSample[]; urges: UrgeSample[] } {
  const board = emptyBoard(patterns);
  const moves = new Moves(board);
  const values: ValueSample[] = [];
  const urges: UrgeSample[] = [];
  for (const turns of games) {
    const targets = targetsOf(turns);
    for (const [ply, [played, score, best]] of turns.entries()) {
      if (score !== undefined && best !== undefined && plainWin(board) === 0) {
        values.push({ slots: valueSlots(board), target: targets[ply] });
        if (score > -Score.Presumed) urges.push({ slots: urgeSlots(board, moves, best) });
      }
      board.play(played);
    }
    for (const _ of turns) board.undo();
  }
  return { values, urges };
}

export function chanceOf(odds: number): number {
  return 1 / (1 + Math.exp(-odds));
}

/** Works back from the end. What followed a stray move says nothing about the position before it. */
function targetsOf(turns: readonly Turn[]): number[] {
  const targets: number[] = [];
  let later: number | null = null;
  for (let ply = turns.length - 1; ply >= 0; ply--) {
    const [played, score, best] = turns[ply];
    const hindsight: number | null = later === null ? null : 1 - later;
    const own = chanceOf((score ?? 0) / SCORE_SCALE);
    if (score === undefined) later = hindsight;
    else later = hindsight === null || played !== best ? own : own + HINDSIGHT * (hindsight - own);
    targets[ply] = later ?? own;
  }
  return targets;
}

const CELLS = Array.from({ length: SIZE * SIZE }, (_, point) => cellOf(point, SIZE));

function valueSlots(board: Board): Uint16Array {
  const slots = [2 * KINDS + situationOf(board)];
  for (const cell of CELLS) {
    if (!board.isEmpty(cell)) continue;
    const own = KIND[board.pattern(cell, board.mover)];
    const other = KIND[board.pattern(cell, board.mover ^ 1)];
    if (worthy[own]) slots.push(own);
    if (worthy[other]) slots.push(KINDS + other);
  }
  return new Uint16Array(slots);
}

function urgeSlots(board: Board, moves: Moves, best: number): Uint16Array {
  if (moves.addDefences() === 0) moves.addEmpty(true);
  const cells = [best];
  for (let at = 0; at < moves.end; at++) if (moves.cellAt(at) !== best) cells.push(moves.cellAt(at));
  moves.end = 0;
  const slots = new Uint16Array(cells.length * SLOTS_PER_MOVE);
  cells.forEach((cell, move) => {
    const at = move * SLOTS_PER_MOVE;
    slots[at] = KIND[board.pattern(cell, board.mover)];
    slots[at + 1] = KINDS + KIND[board.pattern(cell, board.mover ^ 1)];
    slots[at + 2] = 2 * KINDS + nearnessOf(cell - board.played(1));
    slots[at + 3] = 2 * KINDS + NEARNESSES + nearnessOf(cell - board.played(2));
  });
  return slots;
}
