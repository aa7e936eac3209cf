import { NO_CELL } from './geometry.js';
import { Threat } from './patterns.js';
import { Score } from './scores.js';
import type { Search } from './search.js';
import { isForbidden, nextFour, winningFork } from './tactics.js';

const MAX_QUIET_LINE = 20;

/** The moves that the search expects, from `first` on. A proved win is followed towards its five. */
export function expectedLine(search: Search, first: number, score: number): number[] {
  const { board } = search;
  const proved = Math.abs(score) >= Score.Proved;
  const length = proved ? Score.Win - Math.abs(score) : MAX_QUIET_LINE;
  const line: number[] = [];
  for (let cell = first; cell !== NO_CELL && line.length < length && !isForbidden(board, cell); ) {
    const ends = board.threat(cell, board.mover) === Threat.Five;
    line.push(cell);
    board.play(cell);
    cell = ends ? NO_CELL : expectedMove(search, proved);
  }
  for (const _ of line) board.undo();
  return line;
}

function expectedMove({ board, table, vcf }: Search, proved: boolean): number {
  const { mover } = board;
  const plain =
    nextFour(board, mover, Threat.Five) ||
    nextFour(board, mover ^ 1, Threat.Five) ||
    nextFour(board, mover, Threat.OpenFour) ||
    winningFork(board, mover);
  if (plain !== NO_CELL) return plain;
  const stored = table.move(table.find(board));
  if (stored !== NO_CELL || !proved) return stored;
  return vcf.find() > 0 ? vcf.move : nextFour(board, mover ^ 1, Threat.FourThree);
}
