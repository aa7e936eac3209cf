import { Ints, VECTOR } from '../../../../core/kernel/arrays.js';
import { BLACK, CELLS, MARGIN, NO_CELL, ROW_SHIFT, RuleId, Threat, WHITE, WIDTH } from './constants.js';
import { clearFrames, Frame, frame, hash, markNear, played, popFrame, pushFrame, reclass } from './frame.js';
import { columnOf, lineOf, placeOf, stepOf } from './geometry.js';
import { LABELS, RESTRICTED, THREAT_BITS, THREAT_MASK } from './kinds.js';
import { reach, setRule, shapesAt, span } from './shapes.js';
import { worthOf } from './weights.js';

/**
 * Eight bytes a cell: Black's pattern, White's, Black's label, White's. They go stale while a stone stands on
 * the cell, and are right again when it is taken back.
 */
const RECORDS = memory.data(8 * CELLS, 64);
/** By line and player: a bit a stone. Cells off the board are set for both. */
const LINES = changetype<Ints>(memory.data(4 * 512));
/** The records that moves have changed: each is the old eight bytes and the address. A stone changes 40 at most. */
const JOURNAL_ENTRY = 12;
const JOURNAL = memory.data(JOURNAL_ENTRY * 40 * 512, 8);
const WHITE_TO_MOVE = scramble(NO_CELL);

let written = JOURNAL;
let blackBit = 0;
export let size = 0;
export let mover = BLACK;
export let empties = 0;
/** Stones placed so far, the measure of a search's work. */
export let nodes: i64 = 0;

/** An empty board, with Black to move. Positions under different `salt` have different hashes. */
export function clear(boardSize: i32, rule: RuleId, salt: i32): void {
  size = boardSize;
  mover = BLACK;
  empties = size * size;
  written = JOURNAL;
  blackBit = rule === RuleId.Renju ? RESTRICTED : 0;
  setRule(rule);
  clearFrames();
  store<u64>(frame, scramble((u64(salt) << 32) | u64((size * 4 + rule) << 16)), Frame.Hash);
  memory.fill(changetype<usize>(LINES), 0xff, 4 * 512);
  for (let point = 0; point < empties; point++) {
    flip(cellOf(point), BLACK);
    flip(cellOf(point), WHITE);
  }
  for (let point = 0; point < empties; point++) {
    const cell = cellOf(point);
    let patterns = 0;
    for (let axis = 0; axis < 4; axis++) {
      const edges = stonesOn(lineOf(cell, axis), BLACK);
      patterns |= spread(shapesAt(edges, edges, placeOf(cell, axis))) << (4 * axis);
    }
    store<i32>(RECORDS + 8 * cell, patterns);
    store<i32>(RECORDS + 8 * cell, labelsOf(patterns), 4);
  }
}

export function cellOf(point: i32): i32 {
  return (point / size + MARGIN) * WIDTH + (point % size) + MARGIN;
}

export function isRestricted(player: i32): bool {
  return blackBit !== 0 && player === BLACK;
}

export function patternOn(cell: i32, player: i32): i32 {
  return load<u16>(RECORDS + 8 * cell + 2 * player);
}

export function kindOn(cell: i32, player: i32): i32 {
  return i32(load<u16>(RECORDS + 8 * cell + 2 * player, 4)) >> THREAT_BITS;
}

export function threatOn(cell: i32, player: i32): Threat {
  return load<u16>(RECORDS + 8 * cell + 2 * player, 4) & THREAT_MASK;
}

export function stonesOn(line: i32, player: i32): i32 {
  return LINES[2 * line + player];
}

export function emptyIn(row: i32): i32 {
  return ~(stonesOn(row, BLACK) | stonesOn(row, WHITE));
}

export function isEmpty(cell: i32): bool {
  return ((emptyIn(cell >> ROW_SHIFT) >>> columnOf(cell)) & 1) !== 0;
}

/** `NO_CELL` passes. */
export function play(cell: i32): void {
  pushFrame();
  store<i32>(frame, cell, Frame.Move);
  store<usize>(frame, written, Frame.Mark);
  store<u64>(frame, hash() ^ WHITE_TO_MOVE ^ (cell === NO_CELL ? 0 : scramble(2 * cell + mover)), Frame.Hash);
  if (cell !== NO_CELL) place(cell);
  mover ^= 1;
}

export function undo(): void {
  const mark = load<usize>(frame, Frame.Mark);
  for (let at = mark; at < written; at += JOURNAL_ENTRY) store<u64>(load<usize>(at, 8), load<u64>(at));
  written = mark;
  mover ^= 1;
  if (played(1) !== NO_CELL) {
    flip(played(1), mover);
    empties++;
  }
  popFrame();
}

function flip(cell: i32, player: i32): void {
  const x = columnOf(cell);
  LINES[2 * lineOf(cell, 0) + player] ^= 1 << x;
  LINES[2 * lineOf(cell, 1) + player] ^= 1 << (cell >> ROW_SHIFT);
  LINES[2 * lineOf(cell, 2) + player] ^= 1 << x;
  LINES[2 * lineOf(cell, 3) + player] ^= 1 << x;
}

/** Looks up again every empty cell in reach on the stone's four lines. */
function place(cell: i32): void {
  const blackWorth = worthOf(kindOn(cell, BLACK));
  const whiteWorth = worthOf(kindOn(cell, WHITE));
  let blackMoving = i16x8.sub(v128.load(frame), v128.load(blackWorth));
  let blackWaiting = i16x8.sub(v128.load(frame, VECTOR), v128.load(blackWorth, VECTOR));
  let whiteMoving = i16x8.sub(v128.load(frame, 2 * VECTOR), v128.load(whiteWorth));
  let whiteWaiting = i16x8.sub(v128.load(frame, 3 * VECTOR), v128.load(whiteWorth, VECTOR));
  let journal = written;
  reclass(cell, BLACK, threatOn(cell, BLACK), Threat.None);
  reclass(cell, WHITE, threatOn(cell, WHITE), Threat.None);
  flip(cell, mover);
  for (let axis = 0; axis < 4; axis++) {
    const black = stonesOn(lineOf(cell, axis), BLACK);
    const white = stonesOn(lineOf(cell, axis), WHITE);
    const step = stepOf(axis);
    const origin = cell - placeOf(cell, axis) * step;
    const kept = ~(0x000f_000f << (4 * axis));
    for (
      let free = ~(black | white) & (span << (placeOf(cell, axis) - reach));
      free !== 0;
      free &= free - 1
    ) {
      const other = origin + ctz(free) * step;
      const record = RECORDS + 8 * other;
      const was = load<i32>(record, 4);
      const patterns =
        (load<i32>(record) & kept) | (spread(inline.always(shapesAt(black, white, ctz(free)))) << (4 * axis));
      const is = labelsOf(patterns);
      store<u64>(journal, load<u64>(record));
      store<usize>(journal, record, 8);
      journal += JOURNAL_ENTRY;
      store<i32>(record, patterns);
      store<i32>(record, is, 4);
      const blackWas = worthOf((was & 0xffff) >> THREAT_BITS);
      const blackIs = worthOf((is & 0xffff) >> THREAT_BITS);
      const whiteWas = worthOf(was >>> (16 + THREAT_BITS));
      const whiteIs = worthOf(is >>> (16 + THREAT_BITS));
      blackMoving = moved(blackMoving, blackWas, blackIs);
      blackWaiting = moved(blackWaiting, blackWas + VECTOR, blackIs + VECTOR);
      whiteMoving = moved(whiteMoving, whiteWas, whiteIs);
      whiteWaiting = moved(whiteWaiting, whiteWas + VECTOR, whiteIs + VECTOR);
      if (((was ^ is) & (THREAT_MASK * 0x1_0001)) === 0) continue;
      inline.always(reclass(other, BLACK, was & THREAT_MASK, is & THREAT_MASK));
      inline.always(reclass(other, WHITE, (was >> 16) & THREAT_MASK, (is >> 16) & THREAT_MASK));
    }
  }
  v128.store(frame, blackMoving);
  v128.store(frame, blackWaiting, VECTOR);
  v128.store(frame, whiteMoving, 2 * VECTOR);
  v128.store(frame, whiteWaiting, 3 * VECTOR);
  written = journal;
  markNear(cell);
  empties--;
  nodes++;
}

function moved(sum: v128, from: usize, to: usize): v128 {
  return i16x8.add(sum, i16x8.sub(v128.load(to), v128.load(from)));
}

/** Moves a shape table's entry to where the first axis lies in a record's patterns. */
function spread(entry: i32): i32 {
  return (entry | (entry << 12)) & 0x000f_000f;
}

function labelsOf(patterns: i32): i32 {
  return i32(LABELS[(patterns & 0xffff) | blackBit]) | (i32(LABELS[patterns >>> 16]) << 16);
}

/** Spreads every bit over all 64. The factors are odd, and small enough to be exact as JavaScript numbers. */
function scramble(value: u64): u64 {
  const spaced = (value + 1) * 0x1e_3779_b97f_4a7d;
  const once = (spaced ^ (spaced >> 30)) * 0x1f_5847_6d1c_e4e5;
  const twice = (once ^ (once >> 27)) * 0x14_d049_bb13_3111;
  return twice ^ (twice >> 31);
}
