// Victory by continuous threats: the attacker plays only fours and threes, and every defence is tried. Nothing
// else is pruned, so trying ever more plies finds the shortest win of its kind.
import { Ints, wipe } from '../../../../core/kernel/arrays.js';
import { isRestricted, mover, play, threatOn, undo } from './board.js';
import { BLACK, NO_CELL, Plies, Threat } from './constants.js';
import { count, hash } from './frame.js';
import { spent, stopped } from './meter.js';
import { addDefences, addEmpty, dropMoves, listEnd, pick } from './moves.js';
import { forcedBlock, isForbidden, plainWin } from './tactics.js';

const SLOTS = 1 << 15;

/** Pairs of a high hash word and the plies within which that position holds no win. */
const REFUTED = changetype<Ints>(memory.data(8 * SLOTS));

let least = Threat.Three;
/** Whether a line has been cut short by its length since it was last asked, so that a longer one might win. */
let cutShort = false;

/** `leastThreat` is `Threat.Four` for wins by fours alone. */
export function beginThreats(leastThreat: Threat): void {
  least = leastThreat;
  wipe(REFUTED, 8 * SLOTS);
}

export function wasCutShort(): bool {
  const was = cutShort;
  cutShort = false;
  return was;
}

/** Whether the mover, who has no five to make, wins within so many plies by playing `cell`. */
export function winsWith(cell: i32, plies: i32): bool {
  const blocks = threatOn(cell, mover ^ 1) === Threat.Five;
  if ((threatOn(cell, mover) < least && !blocks) || spent() || isForbidden(cell)) return false;
  play(cell);
  const won = loses(plies - 1);
  undo();
  return won;
}

function wins(plies: i32): bool {
  if (count(mover, Threat.Five) > 0) return true;
  if (plies < Plies.OpenFour) return tooShort();
  if (count(mover ^ 1, Threat.Five) > 0) {
    const block = forcedBlock();
    return block !== NO_CELL && winsWith(block, plies);
  }
  const plain = plainWin();
  if (plain > 0 && plain <= plies && (least === Threat.Three || plain === Plies.OpenFour)) return true;
  if (plies === Plies.OpenFour && !isRestricted(BLACK)) return tooShort();
  const slot = 2 * (i32(hash()) & (SLOTS - 1));
  if (REFUTED[slot] === i32(hash() >> 32) && REFUTED[slot + 1] >= plies) return tooShort();
  const start = listEnd;
  if (count(mover ^ 1, Threat.OpenFour) > 0) addDefences();
  else addEmpty(true, least);
  let won = false;
  for (let at = start; at < listEnd && !won; at++) won = winsWith(pick(at), plies);
  dropMoves(start);
  if (won || stopped) return won;
  REFUTED[slot] = i32(hash() >> 32);
  REFUTED[slot + 1] = plies;
  return false;
}

/** Whether the mover loses within so many plies, whatever they play. */
function loses(plies: i32): bool {
  if (count(mover, Threat.Five) > 0) return false;
  if (count(mover ^ 1, Threat.Five) > 0) {
    const block = forcedBlock();
    return block === NO_CELL || losesWith(block, plies);
  }
  if (least > Threat.Three || count(mover ^ 1, Threat.OpenFour) === 0) return false;
  if (plies <= Plies.OpenFour) return tooShort();
  const start = listEnd;
  addDefences();
  let lost = true;
  for (let at = start; at < listEnd && lost; at++) {
    const cell = pick(at);
    lost = isForbidden(cell) || losesWith(cell, plies);
  }
  dropMoves(start);
  return lost;
}

function losesWith(cell: i32, plies: i32): bool {
  play(cell);
  const lost = wins(plies - 1);
  undo();
  return lost;
}

function tooShort(): bool {
  cutShort = true;
  return false;
}
