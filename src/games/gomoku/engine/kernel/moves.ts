import { Ints } from '../../../../core/kernel/arrays.js';
import { emptyIn, isEmpty, kindOn, mover, patternOn, size, threatOn } from './board.js';
import {
  CELLS,
  MARGIN,
  MAX_PLY,
  NEAR_LAST_AT,
  NEAR_OWN_AT,
  NO_CELL,
  Plies,
  ROW_SHIFT,
  Shape,
  Threat,
} from './constants.js';
import { count, nearIn, played } from './frame.js';
import { aligned, FIVE_REACH, nearness, stepOf } from './geometry.js';
import { bestShapeOf, LABELS, THREAT_MASK } from './kinds.js';
import { shapeIn } from './shapes.js';
import { blockOf, nextFour, shapeAfter, winningFork } from './tactics.js';
import { URGES, WEIGHTS } from './weights.js';

const CELL_BITS = 10;

/**
 * The move lists of a search, one above the other. An entry is `urge * 1024 + cell`, so that the largest is the
 * move to try next. An urge of 100 more means e times as likely to be best.
 */
const ENTRIES = changetype<Ints>(memory.data(4 * MAX_PLY * 512, 16));
/** Where the top list ends. Whoever added a list drops it. */
export let listEnd = 0;

/** By player and cell: an addition to the urge, learnt from the search so far. */
export const HISTORY = changetype<Ints>(memory.data(4 * 2 * CELLS));

/** Cells that answer the threat in hand hold the current `stamp`. */
const ANSWERS = changetype<Ints>(memory.data(4 * CELLS));
let stamp = 0;

export function dropMoves(start: i32): void {
  listEnd = start;
}

export function cellAt(at: i32): i32 {
  return ENTRIES[at] & (CELLS - 1);
}

export function urgeAt(at: i32): i32 {
  return ENTRIES[at] >> CELL_BITS;
}

/** Makes a cell of the top list, which starts at `start`, more urgent. */
export function favour(start: i32, cell: i32, urge: i32): void {
  for (let at = start; at < listEnd; at++) if (cellAt(at) === cell) ENTRIES[at] += urge << CELL_BITS;
}

/** Brings the most urgent of the top list's entries from `at` on to `at`, and returns its cell. */
export function pick(at: i32): i32 {
  let best = at;
  let entry = ENTRIES[at];
  for (let other = at + 1; other < listEnd; other++) {
    best = select(other, best, ENTRIES[other] > entry);
    entry = max(entry, ENTRIES[other]);
  }
  ENTRIES[best] = ENTRIES[at];
  ENTRIES[at] = entry;
  return cellAt(at);
}

/** The empty cells near a stone, or all the others, on which the mover makes at least this threat. */
export function addEmpty(near: bool, least: Threat): void {
  let end = listEnd;
  for (let row = MARGIN; row < MARGIN + size; row++) {
    for (let cells = emptyIn(row) & (near ? nearIn(row) : ~nearIn(row)); cells !== 0; cells &= cells - 1) {
      const cell = (row << ROW_SHIFT) + ctz(cells);
      if (threatOn(cell, mover) >= least) ENTRIES[end++] = inline.always(entryOf(cell));
    }
  }
  listEnd = end;
}

/**
 * If the other player threatens a plain win, adds every move that might stop it, and returns the plies in
 * which any other move loses. Otherwise adds nothing and returns 0. Neither player has a five to make.
 */
export function addDefences(): i32 {
  const attacker = mover ^ 1;
  const start = listEnd;
  const openFours = count(attacker, Threat.OpenFour);
  let target = openFours > 0 ? nextFour(attacker, Threat.OpenFour, NO_CELL) : winningFork(attacker);
  if (target === NO_CELL) return 0;
  addSpoilers(target);
  if (openFours === 0)
    addCounters(threatOn(target, attacker) === Threat.FourThree ? blockOf(target, attacker) : NO_CELL);
  for (let left = openFours - 1; left > 0; left--) {
    target = nextFour(attacker, Threat.OpenFour, target);
    keepSpoilers(start, target);
  }
  for (
    let four = nextFour(mover, Threat.Four, NO_CELL);
    four !== NO_CELL;
    four = nextFour(mover, Threat.Four, four)
  ) {
    ENTRIES[listEnd++] = entryOf(four);
  }
  return 1 + (openFours > 0 ? Plies.OpenFour : Plies.Fork);
}

function entryOf(cell: i32): i32 {
  const shapes = i32(URGES[2 * kindOn(cell, mover)]) + URGES[2 * kindOn(cell, mover ^ 1) + 1];
  const nearLast = WEIGHTS[NEAR_LAST_AT + nearness(cell, played(1))];
  const nearOwn = WEIGHTS[NEAR_OWN_AT + nearness(cell, played(2))];
  return ((shapes + nearLast + nearOwn + HISTORY[mover * CELLS + cell]) << CELL_BITS) | cell;
}

/** Adds a defence once. The mover's fours are left for the end, since every one of them is added. */
function addAnswer(cell: i32): void {
  if (ANSWERS[cell] === stamp) return;
  ANSWERS[cell] = stamp;
  if (threatOn(cell, mover) < Threat.Four) ENTRIES[listEnd++] = entryOf(cell);
}

/** The cells on which the mover's stone lessens the other player's threat on `target`. */
function addSpoilers(target: i32): void {
  const attacker = mover ^ 1;
  const pattern = patternOn(target, attacker);
  const threat = threatOn(target, attacker);
  stamp++;
  addAnswer(target);
  for (let axis = 0; axis < 4; axis++) {
    if (shapeIn(pattern, axis) < (threat === Threat.OpenFour ? Shape.Four : Shape.OpenThree)) continue;
    for (let steps = -FIVE_REACH; steps <= FIVE_REACH; steps++) {
      const cell = target + steps * stepOf(axis);
      if (steps === 0 || !isEmpty(cell)) continue;
      const shape = shapeAfter(target, axis, attacker, mover, steps);
      const spoilt = (pattern & ~(15 << (4 * axis))) | (shape << (4 * axis));
      if ((i32(LABELS[spoilt]) & THREAT_MASK) < threat) addAnswer(cell);
    }
  }
}

/** Keeps, of the list from `start`, the moves that spoil `target` too. */
function keepSpoilers(start: i32, target: i32): void {
  const end = listEnd;
  addSpoilers(target);
  listEnd = start;
  for (let at = start; at < end; at++) if (ANSWERS[cellAt(at)] === stamp) ENTRIES[listEnd++] = ENTRIES[at];
}

/** The moves that prepare a counter-four: on `block` if the fork forces that reply, or else anywhere. */
function addCounters(block: i32): void {
  for (let row = MARGIN; row < MARGIN + size; row++) {
    for (let cells = emptyIn(row) & nearIn(row); cells !== 0; cells &= cells - 1) {
      const cell = (row << ROW_SHIFT) + ctz(cells);
      if (bestShapeOf(kindOn(cell, mover)) >= Shape.Three && (block === NO_CELL || aligned(cell, block)))
        addAnswer(cell);
    }
  }
}
