import { INT, setVector, VECTOR, vectorAt } from '../../../../../core/kernel/arrays.js';
import { Slide } from '../board/geometry.js';
import { counts, lists } from '../board/placement.js';
import { Kind, Side, Size } from '../constants.js';
import { eyes, leapsOf, legs, single, slidesOf } from './points.js';

/** The sets of points that are kept for each side. The first `Framed` depend on the frame alone. */
export enum Layer {
  Guards = 0,
  Soldiers = 1,
  /** Attacked by a soldier or advisor. */
  Stepped = 2,
  General = 3,
  /** Attacked by a soldier, advisor or elephant. */
  Light = 4,
  Horse = 5,
  Cannon = 6,
  Chariot = 7,
  /** Attacked by anything but the general. */
  Any = 8,
  /** Attacked by two kinds of piece. */
  Twice = 9,
  /** With `Low`, a two-bit number for the cheapest attacker, as the safety term counts them. */
  High = 10,
  Low = 11,
  CannonMoves = 12,
  /** Where horses, cannons and chariots stand. */
  Officers = 13,
  Pieces = 14,
  /** Where a horse, cannon or chariot can go without loss. */
  HorseSafe = 15,
  CannonSafe = 16,
  ChariotSafe = 17,
}

export const FRAME_LAYERS = 4;

/** Red's and Black's set of each layer lie side by side. */
export const layers = memory.data(VECTOR * 2 * (Layer.ChariotSafe + 1), VECTOR);
/** By square, where the horse, cannon or chariot there can go; a cannon without capturing. */
export const ranges = memory.data(VECTOR * Size.Squares, VECTOR);

export function layer(side: Side, which: Layer): v128 {
  return vectorAt(layers, 2 * which + (side >> 3));
}

export function layerZone(side: Side, which: Layer, zone: i32): i32 {
  return load<i32>(layers + (2 * which + (side >> 3)) * VECTOR + zone * INT);
}

function setLayer(side: Side, which: Layer, points: v128): void {
  setVector(layers, 2 * which + (side >> 3), points);
}

function occupiedBy(piece: i32): v128 {
  let points = i32x4.splat(0);
  for (let slot = counts[piece] - 1; slot >= 0; slot--)
    points = v128.or(points, single(lists[(piece << 4) | slot]));
  return points;
}

/** What the pieces of a stepping kind would attack if nothing blocked them. */
export function stepsOf(piece: i32): v128 {
  let points = i32x4.splat(0);
  for (let slot = counts[piece] - 1; slot >= 0; slot--)
    points = v128.or(points, leapsOf(piece, lists[(piece << 4) | slot], 0));
  return points;
}

export function surveyFrame(side: Side): void {
  setLayer(side, Layer.Guards, v128.or(occupiedBy(side | Kind.Advisor), occupiedBy(side | Kind.Elephant)));
  setLayer(side, Layer.Soldiers, occupiedBy(side | Kind.Soldier));
  setLayer(side, Layer.Stepped, v128.or(stepsOf(side | Kind.Soldier), stepsOf(side | Kind.Advisor)));
  setLayer(side, Layer.General, stepsOf(side | Kind.General));
}

function surveyAttacks(side: Side): void {
  let light = layer(side, Layer.Stepped);
  let officers = i32x4.splat(0);
  let horse = officers;
  let cannon = officers;
  let cannonMoves = officers;
  let chariot = officers;
  for (let piece = side | Kind.Elephant, slot = counts[piece] - 1; slot >= 0; slot--) {
    const square = lists[(piece << 4) | slot];
    light = v128.or(light, leapsOf(piece, square, eyes(square)));
  }
  for (let piece = side | Kind.Horse, slot = counts[piece] - 1; slot >= 0; slot--) {
    const square = lists[(piece << 4) | slot];
    const range = leapsOf(Kind.Horse, square, legs(square));
    setVector(ranges, square, range);
    horse = v128.or(horse, range);
    officers = v128.or(officers, single(square));
  }
  for (let piece = side | Kind.Cannon, slot = counts[piece] - 1; slot >= 0; slot--) {
    const square = lists[(piece << 4) | slot];
    const range = slidesOf(square, 0);
    setVector(ranges, square, range);
    cannonMoves = v128.or(cannonMoves, range);
    cannon = v128.or(cannon, slidesOf(square, Slide.Screened));
    officers = v128.or(officers, single(square));
  }
  for (let piece = side | Kind.Chariot, slot = counts[piece] - 1; slot >= 0; slot--) {
    const square = lists[(piece << 4) | slot];
    const range = slidesOf(square, 0);
    setVector(ranges, square, range);
    chariot = v128.or(chariot, range);
    officers = v128.or(officers, single(square));
  }

  const general = layer(side, Layer.General);
  const stepped = v128.or(light, horse);
  const high = v128.or(stepped, cannon);
  const any = v128.or(high, chariot);
  const twiceHigh = v128.or(v128.and(light, horse), v128.and(stepped, cannon));
  const frame = v128.or(layer(side, Layer.Guards), layer(side, Layer.Soldiers));
  setLayer(side, Layer.Light, light);
  setLayer(side, Layer.Horse, horse);
  setLayer(side, Layer.Cannon, cannon);
  setLayer(side, Layer.Chariot, chariot);
  setLayer(side, Layer.Any, any);
  setLayer(side, Layer.Twice, v128.or(twiceHigh, v128.or(v128.and(high, chariot), v128.and(any, general))));
  setLayer(side, Layer.High, high);
  setLayer(side, Layer.Low, v128.or(light, v128.andnot(v128.or(chariot, general), high)));
  setLayer(side, Layer.CannonMoves, cannonMoves);
  setLayer(side, Layer.Officers, officers);
  setLayer(side, Layer.Pieces, v128.or(v128.or(frame, officers), single(lists[(side | Kind.General) << 4])));
}

function surveySafety(side: Side): void {
  const enemy = side ^ Side.Black;
  const watched = v128.or(layer(enemy, Layer.High), layer(enemy, Layer.Low));
  const open = v128.not(v128.or(layer(side, Layer.Pieces), layer(enemy, Layer.Light)));
  // A horse or chariot attacks the point that it goes to, so a defender there is a second attacker.
  const backed = v128.andnot(open, v128.andnot(watched, layer(side, Layer.Twice)));
  const barred = v128.or(layer(enemy, Layer.Pieces), v128.andnot(watched, layer(side, Layer.Any)));
  setLayer(side, Layer.HorseSafe, backed);
  setLayer(side, Layer.CannonSafe, v128.andnot(open, barred));
  setLayer(side, Layer.ChariotSafe, v128.andnot(backed, layer(enemy, Layer.High)));
}

/** Fills the layers beyond the frame's. */
export function survey(): void {
  surveyAttacks(Side.Red);
  surveyAttacks(Side.Black);
  surveySafety(Side.Red);
  surveySafety(Side.Black);
}
