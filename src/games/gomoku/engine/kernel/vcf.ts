// Victory by continuous fours. It runs at the leaves, so it tries only fours that build on another line and
// follow from the one before: what it finds is proved, but it may miss a win.
import { Ints, wipe } from '../../../../core/kernel/arrays.js';
import { isRestricted, mover, play, threatOn, undo } from './board.js';
import { NO_CELL, Plies, Threat } from './constants.js';
import { count, hash } from './frame.js';
import { aligned } from './geometry.js';
import { spent, stopped } from './meter.js';
import { forcedBlock, isForbidden, nextFour, plainWin } from './tactics.js';

const MAX_FOURS = 16;
const SLOTS = 1 << 12;

/** The high hash words of positions from which nothing was found. */
const FAILURES = changetype<Ints>(memory.data(4 * SLOTS));

/** The first move of the last win found. */
export let firstFour = NO_CELL;

export function forgetFours(): void {
  wipe(FAILURES, 4 * SLOTS);
}

/** The plies of the mover's win, or 0. Neither player has a five to make, and the mover has no plain win. */
export function winByFours(): i32 {
  return tryFours(NO_CELL, MAX_FOURS);
}

function tryFours(last: i32, left: i32): i32 {
  // Under Renju a bare four of White's wins if Black may not block it.
  const bare = isRestricted(mover ^ 1) ? count(mover, Threat.Four) : 0;
  let fours = bare + count(mover, Threat.FourPlus) + count(mover, Threat.FourThree);
  const slot = i32(hash()) & (SLOTS - 1);
  if (fours === 0 || FAILURES[slot] === i32(hash() >> 32)) return 0;
  for (let cell = NO_CELL; fours > 0; fours--) {
    cell = nextFour(mover, bare > 0 ? Threat.Four : Threat.FourPlus, cell);
    if (last !== NO_CELL && !aligned(cell, last)) continue;
    const plies = tryFour(cell, left);
    if (plies === 0) continue;
    firstFour = cell;
    return plies;
  }
  if (!stopped) FAILURES[slot] = i32(hash() >> 32);
  return 0;
}

function tryFour(cell: i32, left: i32): i32 {
  if (left === 0 || spent() || isForbidden(cell)) return 0;
  play(cell);
  const block = forcedBlock();
  let plies: i32 = Plies.OpenFour;
  if (block !== NO_CELL) {
    play(block);
    const rest = goOn(cell, left - 1);
    plies = rest > 0 ? rest + 2 : 0;
    undo();
  }
  undo();
  return plies;
}

function goOn(last: i32, left: i32): i32 {
  if (count(mover ^ 1, Threat.Five) === 0) return plainWin() || tryFours(last, left);
  const block = forcedBlock();
  return block !== NO_CELL && threatOn(block, mover) >= Threat.Four ? tryFour(block, left) : 0;
}
