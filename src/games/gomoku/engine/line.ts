import { NO_CELL, Score, Threat } from './kernel/constants.js';
import type { Machine } from './machine.js';

const MAX_QUIET_LINE = 20;

/** The moves that the search expects, from `first` on. A proved win is followed towards its five. */
export function expectedLine(machine: Machine, first: number, score: number): number[] {
  const { kernel } = machine;
  const proved = Math.abs(score) >= Score.Proved;
  const length = proved ? Score.Win - Math.abs(score) : MAX_QUIET_LINE;
  const line: number[] = [];
  for (let cell = first; cell !== NO_CELL && line.length < length && !kernel.isForbidden(cell); ) {
    const ends = kernel.threatOn(cell, machine.mover) === Threat.Five;
    line.push(cell);
    kernel.play(cell);
    cell = ends ? NO_CELL : expectedMove(machine, proved);
  }
  for (const _ of line) kernel.undo();
  return line;
}

function expectedMove({ kernel, mover, waiter }: Machine, proved: boolean): number {
  const known =
    kernel.nextFour(mover, Threat.Five, NO_CELL) ||
    kernel.nextFour(waiter, Threat.Five, NO_CELL) ||
    kernel.nextFour(mover, Threat.OpenFour, NO_CELL) ||
    kernel.winningFork(mover) ||
    kernel.storedMove();
  if (known !== NO_CELL || !proved) return known;
  if (kernel.winByFours() > 0) return kernel.firstFour.value;
  return kernel.nextFour(waiter, Threat.OpenFour, NO_CELL) || kernel.winningFork(waiter);
}
