import { INT, Ints, LONG, Longs } from '../../../../../core/kernel/arrays.js';
import { Kind, Side, Size } from '../constants.js';
import { exposed, exposedAfter } from './attacks.js';
import { near } from './geometry.js';
import { add, lists, relocate, remove, squares } from './placement.js';

/** Room for the game's plies since its last capture, and for a search beyond them. */
const HEIGHTS = 512;

export namespace now {
  export let side: Side = Side.Red;
  export let height = 0;
  /** The height at which the search began. */
  export let root = 0;
}

// What is known of each position on the way to this one, by height.
export const keysLow = changetype<Ints>(memory.data(INT * HEIGHTS));
export const keysHigh = changetype<Ints>(memory.data(INT * HEIGHTS));
/** The move that led to the position; 0 for a pass. */
export const played = changetype<Ints>(memory.data(INT * HEIGHTS));
export const taken = changetype<Ints>(memory.data(INT * HEIGHTS));
export const checks = changetype<Ints>(memory.data(INT * HEIGHTS));
/** Plies since a capture. */
export const quiet = changetype<Ints>(memory.data(INT * HEIGHTS));
/** Plies since a capture or a pass, as far as the trail goes back. */
export const reversible = changetype<Ints>(memory.data(INT * HEIGHTS));
/** A key to the frame: the soldiers, guards and generals as they stand, and how many there are of the rest. */
export const frames = changetype<Longs>(memory.data(LONG * HEIGHTS));

// Two words for each piece on each square. The first two, which no piece uses, stand for the turn.
const zobrist = changetype<Ints>(memory.data(INT * 2 * Size.Pieces * Size.Squares));
for (let index = 0; index < 2 * Size.Pieces * Size.Squares; index++) zobrist[index] = scrambled(index + 1);

function scrambled(seed: i32): i32 {
  const once = (seed ^ (seed << 13)) * 0x2c1b_3c6d;
  const twice = (once ^ (once >>> 15)) * 0x297a_2d39;
  const thrice = (twice ^ (twice >>> 14)) * 0x5bd1_e995;
  return thrice ^ (thrice >>> 15);
}

function framePart(piece: i32, square: i32): i64 {
  const placed = (piece & 7) < Kind.Horse || (piece & 7) === Kind.General;
  return changetype<Longs>(zobrist)[piece * Size.Squares + (placed ? square : 0)];
}

/** Starts the trail at the pieces as they stand. */
export function setUp(side: Side, quietPlies: i32): void {
  now.side = side;
  now.height = 0;
  frames[0] = 0;
  keysLow[0] = side === Side.Red ? 0 : zobrist[0];
  keysHigh[0] = side === Side.Red ? 0 : zobrist[1];
  for (let square = 0; square < Size.Squares; square++) {
    if (squares[square] === 0) continue;
    frames[0] += framePart(squares[square], square);
    keysLow[0] ^= zobrist[2 * (squares[square] * Size.Squares + square)];
    keysHigh[0] ^= zobrist[2 * (squares[square] * Size.Squares + square) + 1];
  }
  checks[0] = i32(exposed(side));
  quiet[0] = quietPlies;
}

/** Counts plies from this position on. */
export function takeRoot(): void {
  now.root = now.height;
  // A record made under other rules may have run past the limit, and the count then starts afresh.
  if (quiet[now.root] >= Size.QuietLimit) quiet[now.root] = 0;
}

/** False if a move by either side can neither start nor end a check on this side's general. */
export function concerns(side: Side, move: i32): bool {
  const origin = Size.Squares - lists[(side | Kind.General) << 4];
  return (near[origin + (move >> 8)] | near[origin + (move & 255)]) !== 0;
}

/** For a move that the piece can make. */
export function isLegal(move: i32): bool {
  return concerns(now.side, move) ? !exposedAfter(now.side, move >> 8, move & 255) : checks[now.height] === 0;
}

export function givesCheck(move: i32): bool {
  const enemy = now.side ^ Side.Black;
  return concerns(enemy, move) && exposedAfter(enemy, move >> 8, move & 255);
}

export function make(move: i32, check: bool): void {
  const from = move >> 8;
  const to = move & 255;
  const victim = squares[to];
  const before = now.height;
  const after = before + 1;
  const left = 2 * (squares[from] * Size.Squares + from);
  const entered = left + 2 * (to - from);
  let low = keysLow[before] ^ zobrist[0] ^ zobrist[left] ^ zobrist[entered];
  let high = keysHigh[before] ^ zobrist[1] ^ zobrist[left + 1] ^ zobrist[entered + 1];
  frames[after] = frames[before] + framePart(squares[from], to) - framePart(squares[from], from);
  if (victim === 0) {
    quiet[after] = quiet[before] + 1;
    reversible[after] = reversible[before] + 1;
  } else {
    remove(victim, to);
    frames[after] -= framePart(victim, to);
    low ^= zobrist[2 * (victim * Size.Squares + to)];
    high ^= zobrist[2 * (victim * Size.Squares + to) + 1];
    quiet[after] = 0;
    reversible[after] = 0;
  }
  relocate(from, to);
  keysLow[after] = low;
  keysHigh[after] = high;
  played[after] = move;
  taken[after] = victim;
  checks[after] = check ? 1 : 0;
  now.height = after;
  now.side ^= Side.Black;
}

export function play(move: i32): void {
  make(move, givesCheck(move));
}

export function unmake(): void {
  const height = now.height--;
  const to = played[height] & 255;
  relocate(to, played[height] >> 8);
  if (taken[height] !== 0) add(taken[height], to);
  now.side ^= Side.Black;
}

export function pass(): void {
  const after = ++now.height;
  keysLow[after] = keysLow[after - 1] ^ zobrist[0];
  keysHigh[after] = keysHigh[after - 1] ^ zobrist[1];
  frames[after] = frames[after - 1];
  played[after] = 0;
  taken[after] = 0;
  checks[after] = 0;
  quiet[after] = quiet[after - 1];
  reversible[after] = 0;
  now.side ^= Side.Black;
}

export function unpass(): void {
  now.height--;
  now.side ^= Side.Black;
}
