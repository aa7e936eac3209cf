import type { Random } from '../../src/core/random.js';
import { must } from '../../src/core/result.js';
import { deepen, MAX_DEPTH, rootMoves, type Verdict } from '../../src/games/gomoku/engine/deepen.js';
import { NO_CELL, Score, Threat } from '../../src/games/gomoku/engine/kernel/constants.js';
import type { Machine } from '../../src/games/gomoku/engine/machine.js';
import { rules } from '../../src/games/gomoku/rules.js';

const SIZE = 15;
export const EMPTY_BOARD = must(rules.start({ position: '', options: { size: String(SIZE) } }));

const TABLE_BITS = 20;
const MAX_STONES = 90;
const MAX_OPENING_EDGE = 250;
/** Searches meet many positions after a poor move, so the games must hold some too. */
const STRAY_CHANCE = 0.08;
const STRAY_RANKS = 8;

/** A move, with the search's score and choice for the position before it unless the move was not searched. */
export type Turn = readonly [played: number, score?: number, best?: number];

/** A few stones in a patch anywhere on the board, without a clear edge to either side. */
function playOpening({ kernel }: Machine, random: Random): number[] {
  for (;;) {
    const span = 4 + random.below(4);
    const [left, top] = [random.below(SIZE - span + 1), random.below(SIZE - span + 1)];
    const point = (): number => (top + random.below(span)) * SIZE + left + random.below(span);
    const cells = [...new Set(Array.from({ length: 2 + random.below(5) }, () => kernel.cellOf(point())))];
    for (const cell of cells) kernel.play(cell);
    if (Math.abs(kernel.evaluate()) <= MAX_OPENING_EDGE) return cells;
    for (const _ of cells) kernel.undo();
  }
}

function search(machine: Machine, nodes: number): Verdict {
  const root = rootMoves(machine);
  machine.kernel.openTable(TABLE_BITS, false);
  machine.kernel.beginSearch(0, true);
  machine.allow(machine.nodes + nodes);
  return deepen(machine, root, { move: root.near[0], score: machine.kernel.evaluate(), depth: 0 }, MAX_DEPTH);
}

/** Plays until a win is proved or the board is crowded. */
export function playGame(machine: Machine, nodes: number, random: Random): Turn[] {
  const { kernel } = machine;
  machine.load(EMPTY_BOARD);
  const turns: Turn[] = playOpening(machine, random).map((cell) => [cell]);
  while (turns.length < MAX_STONES) {
    if (kernel.count(machine.waiter, Threat.Five) > 0) {
      if (kernel.forcedBlock() === NO_CELL) break;
      turns.push([kernel.forcedBlock()]);
    } else {
      const { move, score } = search(machine, nodes);
      if (Math.abs(score) >= Score.Presumed) return [...turns, [move, score, move]];
      const strays = random.fraction() < STRAY_CHANCE && kernel.count(machine.waiter, Threat.OpenFour) === 0;
      turns.push([strays ? random.pick(rootMoves(machine).near.slice(0, STRAY_RANKS)) : move, score, move]);
    }
    kernel.play(turns[turns.length - 1][0]);
  }
  return turns;
}
