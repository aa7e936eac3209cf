import {
  BLACK,
  KINDS,
  NEARNESSES,
  Score,
  STANCES,
  TERMS,
  TERMS_PER_KIND,
  Threat,
  WHITE,
} from '../../src/games/gomoku/engine/kernel/constants.js';
import type { Machine } from '../../src/games/gomoku/engine/machine.js';
import { EMPTY_BOARD, type Turn } from './self-play.js';

/** A score of this much is odds of e to 1. */
export const SCORE_SCALE = 200;
/** A position's target is its search's verdict, blended with the next target by this share. */
const HINDSIGHT = 0.7;

export const SLOTS_PER_MOVE = 4;
export const OUTPUT_SLOT = 2 * KINDS + STANCES;

/** Slots are the mover's kinds, the other player's kinds, and then so many `singles` with a term each. */
export function slotsOf({ kernel }: Machine, singles: number): number[][] {
  const own = Array.from({ length: KINDS }, (_, kind) =>
    Array.from({ length: TERMS_PER_KIND }, (_, at) => kernel.termOf(kind, at)),
  );
  const others = own.map((terms) => terms.map((term) => TERMS + term));
  return [...own, ...others, ...Array.from({ length: singles }, (_, at) => [2 * TERMS + at])];
}

export interface Sample {
  /** For the evaluation, a slot and how often it counts, in turn. For the urges, `SLOTS_PER_MOVE` for each move. */
  readonly slots: Uint16Array;
  /** The mover's chance of winning, or which of the moves the search chose. */
  readonly target: number;
}

export function samplesOf(
  games: readonly Turn[][],
  machine: Machine,
  urgeGames: number,
): { values: Sample[]; urges: Sample[] } {
  const { kernel } = machine;
  const values: Sample[] = [];
  const urges: Sample[] = [];
  machine.load(EMPTY_BOARD);
  machine.allow(Number.POSITIVE_INFINITY);
  const cells = EMPTY_BOARD.cells.map((_, point) => kernel.cellOf(point));
  for (const [game, turns] of games.entries()) {
    const targets = targetsOf(turns);
    for (const [ply, [played, score, best]] of turns.entries()) {
      if (score !== undefined && best !== undefined && kernel.plainWin() === 0 && kernel.winByFours() === 0) {
        values.push({ slots: valueSlots(machine, cells), target: targets[ply] });
        if (score > -Score.Presumed && game >= games.length - urgeGames)
          urges.push(urgeSample(machine, best));
      }
      kernel.play(played);
    }
    for (const _ of turns) kernel.undo();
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

const tally = new Uint16Array(2 * KINDS);

function valueSlots({ kernel, mover, waiter }: Machine, cells: readonly number[]): Uint16Array {
  const met: number[] = [];
  for (const cell of cells) {
    if (!kernel.isEmpty(cell)) continue;
    const own = kernel.kindOn(cell, mover);
    const other = KINDS + kernel.kindOn(cell, waiter);
    if (tally[own]++ === 0) met.push(own);
    if (tally[other]++ === 0) met.push(other);
  }
  const slots = [2 * KINDS + kernel.stanceOf(BLACK), 1, 2 * KINDS + kernel.stanceOf(WHITE), 1];
  for (const slot of met) {
    if (kernel.isWorthy(slot % KINDS)) slots.push(slot, tally[slot]);
    tally[slot] = 0;
  }
  return new Uint16Array(slots);
}

function urgeSample(machine: Machine, best: number): Sample {
  const { kernel, mover, waiter } = machine;
  if (kernel.addDefences() === 0) kernel.addEmpty(true, Threat.None);
  const cells = [...new Set([...machine.takeList(), best])];
  const slots = new Uint16Array(cells.length * SLOTS_PER_MOVE);
  cells.forEach((cell, move) => {
    const at = move * SLOTS_PER_MOVE;
    slots[at] = kernel.kindOn(cell, mover);
    slots[at + 1] = KINDS + kernel.kindOn(cell, waiter);
    slots[at + 2] = 2 * KINDS + kernel.nearness(cell, kernel.played(1));
    slots[at + 3] = 2 * KINDS + NEARNESSES + kernel.nearness(cell, kernel.played(2));
  });
  return { slots, target: cells.indexOf(best) };
}
