import { SHORT, Shorts, wipe } from '../../../../../core/kernel/arrays.js';
import { frames, now, quiet } from '../board/board.js';

/*
 * How far searches have found the evaluation to be out, by frame and side to move, in 32nds of a point. What the
 * terms misjudge, such as a fortress, they tend to misjudge wherever the same frame stands.
 */
const CORRECTIONS = 1 << 14;
const GRAIN = 32;
const MOST = 200;
const corrections = changetype<Shorts>(memory.data(SHORT * CORRECTIONS));

function correctionIndex(): i32 {
  return (i32(frames[now.height]) ^ now.side) & (CORRECTIONS - 1);
}

/** The evaluation put right, and shrunk as the draw by move count nears. */
export function corrected(evaluation: i32): i32 {
  return (evaluation * (256 - quiet[now.height])) / 256 + i32(corrections[correctionIndex()]) / GRAIN;
}

/** Takes in that a search of some depth found the corrected evaluation to be out by `error`. */
export function correct(error: i32, depth: i32): void {
  const at = correctionIndex();
  const old = i32(corrections[at]);
  // Counting half of the old correction against it lets a stale one fade.
  const miss = min(max(error, -MOST), MOST) * GRAIN - old / 2;
  corrections[at] = i16(old + (miss * min(depth + 1, 12)) / 192);
}

export function clearCorrections(): void {
  wipe(corrections, SHORT * CORRECTIONS);
}
