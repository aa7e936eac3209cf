import { INT, type Ints, wipe } from '../arrays.js';
import { Slide, slides } from '../board/geometry.js';
import { counts, lines, lists } from '../board/placement.js';
import { Kind, Line, Side, Size } from '../constants.js';
import { Bits, bits, leaps, rows, zones } from './bitboards.js';

/** A side's sets of points lie at `side * Layer.PerSide + layer`. */
export enum Layer {
  /** Attacked by a soldier, advisor or elephant. */
  Light = 0,
  Horse = 4,
  Cannon = 8,
  Chariot = 12,
  General = 20,
  /** Attacked by anything but the general. */
  Any = 24,
  /** Attacked by two of the layers above. */
  Twice = 28,
  /** With `Low`, a two-bit number for the cheapest attacker, as the `safety` term counts them. */
  High = 32,
  Low = 36,
  CannonMoves = 40,
  Guards = 44,
  Soldiers = 48,
  /** Where horses, cannons and chariots stand. */
  Officers = 52,
  Pieces = 56,
  /** Where a horse, cannon or chariot can go without loss. */
  HorseSafe = 60,
  CannonSafe = 64,
  ChariotSafe = 68,
  PerSide = 16,
}

export const layers = changetype<Ints>(memory.data(INT * 2 * Side.Black * Layer.PerSide));
/** At `square * Bits.Words`, where the horse, cannon or chariot there can go; a cannon without capturing. */
export const ranges = changetype<Ints>(memory.data(INT * Size.Squares * Bits.Words));

/** The pattern of a point's occupied straight neighbours, as the leap table takes it. */
export function legs(square: i32): i32 {
  const file = square >> 4;
  const rank = square & 15;
  return (((lines[Line.File + file] << 1) >> rank) & 5) | (((lines[Line.Rank + rank] << 2) >> file) & 10);
}

/** Likewise for its diagonal neighbours. */
export function eyes(square: i32): i32 {
  const file = Line.File + (square >> 4);
  const rank = square & 15;
  return (((lines[file - 1] << 1) >> rank) & 5) | (((lines[file + 1] << 2) >> rank) & 10);
}

/** Writes in `ranges` at `at` what a chariot on the square would attack, or with a shift a cannon. */
export function slide(at: i32, square: i32, shift: i32): void {
  const file = square >> 4;
  const rank = square & 15;
  const alongFile = (slides[(rank << 10) | lines[Line.File + file]] >> shift) & Slide.Mask;
  const alongRank = slides[(file << 10) | lines[Line.Rank + rank]] >> shift;
  ranges[at] = (((alongRank & 7) * Bits.Spread) & Bits.Files) << rank;
  ranges[at + 1] = ((((alongRank >> 3) & 7) * Bits.Spread) & Bits.Files) << rank;
  ranges[at + 2] = ((((alongRank >> 6) & 7) * Bits.Spread) & Bits.Files) << rank;
  ranges[at + zones[square]] |= alongFile << (bits[square] - rank);
}

function merge(layer: i32, sets: Ints, at: i32): void {
  layers[layer] |= sets[at];
  layers[layer + 1] |= sets[at + 1];
  layers[layer + 2] |= sets[at + 2];
}

function surveyLight(side: Side): void {
  const own = side * Layer.PerSide;
  let left = 0;
  let middle = 0;
  let right = 0;
  for (let kind = Kind.Soldier; kind <= Kind.Elephant; kind++) {
    const piece = side | kind;
    const stand = own + (kind === Kind.Soldier ? Layer.Soldiers : Layer.Guards);
    for (let slot = counts[piece] - 1; slot >= 0; slot--) {
      const square = lists[(piece << 4) | slot];
      const at =
        rows[piece * Size.Squares + square] + (kind === Kind.Elephant ? eyes(square) * Bits.Words : 0);
      left |= leaps[at];
      middle |= leaps[at + 1];
      right |= leaps[at + 2];
      layers[stand + zones[square]] |= 1 << bits[square];
    }
  }
  layers[own + Layer.Light] = left;
  layers[own + Layer.Light + 1] = middle;
  layers[own + Layer.Light + 2] = right;
  const general = lists[(side | Kind.General) << 4];
  layers[own + Layer.General + 1] = leaps[rows[(side | Kind.General) * Size.Squares + general] + 1];
  layers[own + Layer.Guards + 1] |= 1 << bits[general];
}

function surveyOfficers(side: Side): void {
  const own = side * Layer.PerSide;
  for (let kind = Kind.Horse; kind <= Kind.Chariot; kind++) {
    const piece = side | kind;
    for (let slot = counts[piece] - 1; slot >= 0; slot--) {
      const square = lists[(piece << 4) | slot];
      const range = square * Bits.Words;
      layers[own + Layer.Officers + zones[square]] |= 1 << bits[square];
      if (kind === Kind.Horse) {
        const at = rows[piece * Size.Squares + square] + legs(square) * Bits.Words;
        ranges[range] = leaps[at];
        ranges[range + 1] = leaps[at + 1];
        ranges[range + 2] = leaps[at + 2];
      } else slide(range, square, kind === Kind.Cannon ? Slide.Screened : 0);
      merge(own + Layer.Horse + (kind - Kind.Horse) * Bits.Words, ranges, range);
      if (kind !== Kind.Cannon) continue;
      slide(range, square, 0);
      merge(own + Layer.CannonMoves, ranges, range);
    }
  }
}

/** `at` is one zone of one side. */
function combine(at: i32): void {
  const light = layers[at + Layer.Light];
  const horse = layers[at + Layer.Horse];
  const cannon = layers[at + Layer.Cannon];
  const chariot = layers[at + Layer.Chariot];
  const general = layers[at + Layer.General];
  const high = light | horse | cannon;
  layers[at + Layer.Any] = high | chariot;
  layers[at + Layer.Twice] =
    (light & horse) | ((light | horse) & cannon) | (high & chariot) | ((high | chariot) & general);
  layers[at + Layer.High] = high;
  layers[at + Layer.Low] = light | (~high & (chariot | general));
  layers[at + Layer.Pieces] =
    layers[at + Layer.Guards] | layers[at + Layer.Soldiers] | layers[at + Layer.Officers];
}

function findSafety(own: i32, enemy: i32): void {
  const watched = layers[enemy + Layer.High] | layers[enemy + Layer.Low];
  const open = ~layers[own + Layer.Pieces] & ~layers[enemy + Layer.Light];
  const backed = open & (~watched | layers[own + Layer.Twice]);
  layers[own + Layer.HorseSafe] = backed;
  layers[own + Layer.CannonSafe] =
    open & ~layers[enemy + Layer.Pieces] & (~watched | layers[own + Layer.Any]);
  layers[own + Layer.ChariotSafe] = backed & ~layers[enemy + Layer.High];
}

export function survey(): void {
  const black = Side.Black * Layer.PerSide;
  wipe(layers, INT * 2 * Side.Black * Layer.PerSide);
  for (let side = Side.Red; side <= Side.Black; side += Side.Black) {
    surveyLight(side);
    surveyOfficers(side);
  }
  for (let zone = 0; zone < 3; zone++) {
    combine(zone);
    combine(black + zone);
    findSafety(zone, black + zone);
    findSafety(black + zone, zone);
  }
}
