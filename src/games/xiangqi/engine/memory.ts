import type { Budget } from '../../../core/search.js';
import type { XiangqiState } from '../state.js';
import { machine } from './machine.js';

const MEGABYTE = 1 << 20;
const MOST_MEGABYTES = 1024;
/** The table's share of the memory allowed to the whole process. */
const SHARE = 1 / 4;
const BYTES_PER_NODE = 16;
const BYTES_PER_MS = 48_000;
/** How many plies on a search still counts as part of the same game. */
const SEQUEL_PLIES = 2;

/** The table's size and the position that it was last used for; null when it holds nothing worth keeping. */
let kept: { readonly bytes: number; readonly board: string; readonly ply: number } | null = null;

function tableBytes(wanted: number, memoryMb: number): number {
  const allowed =
    2 ** Math.floor(Math.log2(Math.min(Math.max(memoryMb * SHARE, 1), MOST_MEGABYTES) * MEGABYTE));
  return Math.min(2 ** Math.ceil(Math.log2(Math.max(wanted, MEGABYTE))), allowed);
}

function follows(state: XiangqiState, board: string, ply: number): boolean {
  let earlier: XiangqiState | undefined = state;
  while (earlier && earlier.ply > ply && state.ply - earlier.ply < SEQUEL_PLIES)
    earlier = earlier.last?.before;
  return earlier?.ply === ply && earlier !== state && earlier.board === board;
}

/** Clears all that earlier searches learnt, so that the next one depends on its arguments alone. */
export function startAfresh(nodes: number, memoryMb: number): void {
  machine.table.reset(tableBytes(Math.min(nodes * BYTES_PER_NODE, 16 * MEGABYTE), memoryMb));
  machine.history.clear();
  kept = null;
}

/** Keeps what the last search learnt if this one goes on with its game: stored verdicts rest on the moves made. */
export function carryOn(state: XiangqiState, { timeMs, memoryMb }: Budget<unknown>): void {
  const bytes = tableBytes(Math.max(timeMs * BYTES_PER_MS, kept?.bytes ?? 0), memoryMb);
  if (bytes !== kept?.bytes) machine.table.reset(bytes);
  else if (!follows(state, kept.board, kept.ply)) machine.table.forget();
  machine.table.age();
  kept = { bytes, board: state.board, ply: state.ply };
}
