import type { Finding } from './deepening.js';
import type { Kernel } from './exports.js';
import { Score, Size } from './kernel/constants.js';

/** As a limit on the winner's moves that give no check: none. */
export const ANY_MOVES = Size.Plies;

/** The winner's moves in a proved score. */
export function movesToEnd(score: number): number {
  return Math.ceil((Score.Win - Math.abs(score)) / 2);
}

/** Best play by both sides where the shortest win takes so many moves. It stops short if the kernel halts. */
function winningLine(kernel: Kernel, moves: number, mostCalm: number): number[] {
  const line: number[] = [];
  let calm = mostCalm;
  while (line.length < 2 * moves - 1) {
    const left = moves - Math.floor(line.length / 2);
    const attacking = line.length % 2 === 0;
    const move = attacking ? kernel.winningMove(left, calm) : kernel.defence(left - 2, calm, 0);
    if (move === 0 || kernel.halted()) break;
    if (attacking && calm !== ANY_MOVES && !kernel.givesCheck(move)) calm--;
    kernel.play(move);
    line.push(move);
  }
  for (const _ of line) kernel.unmake();
  return line;
}

/**
 * The shortest win of at most so many moves, `calm` of them without check. Null proves that there is none,
 * unless the kernel has halted.
 */
export function shortestWin(kernel: Kernel, most: number, calm: number): Finding | null {
  for (let moves = 1; moves <= most && !kernel.halted(); moves++) {
    const line = kernel.wins(moves, calm) ? winningLine(kernel, moves, calm) : [];
    if (line.length > 0) return { line, score: Score.Win - (2 * moves - 1), depth: 2 * moves - 1 };
  }
  return null;
}
