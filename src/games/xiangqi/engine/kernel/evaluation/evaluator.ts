import { INT, type Ints } from '../arrays.js';
import { now, quiet } from '../board/board.js';
import { Blend, Score, Side } from '../constants.js';
import { cells } from './cells.js';
import { againstForce, againstGuards, extract, found } from './features.js';

const VECTOR = 16;

/** Two vectors for each cell, as `Blend` describes them. The caller fills these three. */
export const weights = memory.data(Blend.MostCells * 2 * VECTOR, 64);
export const guardScales = changetype<Ints>(memory.data(INT * Blend.MostCells));
export const forceScales = changetype<Ints>(memory.data(INT * Blend.MostCells));

function worthOfFour(pressures: v128): v128 {
  const felt = f32x4.convert_i32x4_s(pressures);
  return f32x4.div(f32x4.mul(felt, felt), f32x4.add(felt, f32x4.splat(f32(Blend.Knee))));
}

/** The worth of lanes 1 to 7, summed into four. */
function worthOf(pressures: v128): v128 {
  const felt = i16x8.replace_lane(i16x8.max_s(pressures, i16x8.splat(0)), 0, 0);
  return f32x4.add(worthOfFour(i32x4.extend_low_i16x8_s(felt)), worthOfFour(i32x4.extend_high_i16x8_s(felt)));
}

/** For the side to move, in hundredths of a soldier. */
export function evaluate(): i32 {
  extract();
  const split = found.split;
  const end = found.end;
  let ownFirst = i16x8.splat(0);
  let ownSecond = ownFirst;
  let otherFirst = ownFirst;
  let otherSecond = ownFirst;
  for (let at = 0; at < split; at++) {
    ownFirst = i16x8.add(ownFirst, v128.load(cells[at] * 2 * VECTOR, weights));
    ownSecond = i16x8.add(ownSecond, v128.load(cells[at] * 2 * VECTOR, weights + VECTOR));
  }
  for (let at = split; at < end; at++) {
    otherFirst = i16x8.add(otherFirst, v128.load(cells[at] * 2 * VECTOR, weights));
    otherSecond = i16x8.add(otherSecond, v128.load(cells[at] * 2 * VECTOR, weights + VECTOR));
  }
  const opening = i32(i16x8.extract_lane_s(i16x8.sub(ownFirst, otherFirst), 0));
  const ending = i32(i16x8.extract_lane_s(i16x8.sub(ownSecond, otherSecond), 0));
  const gains = f32x4.sub(
    worthOf(i16x8.add(ownFirst, otherSecond)),
    worthOf(i16x8.add(otherFirst, ownSecond)),
  );
  const pressure =
    f32x4.extract_lane(gains, 0) +
    f32x4.extract_lane(gains, 1) +
    f32x4.extract_lane(gains, 2) +
    f32x4.extract_lane(gains, 3);
  const score =
    (opening * found.phase + ending * (Blend.Opening - found.phase)) / Blend.Opening + i32(pressure);
  const leader = score >= 0 ? now.side : now.side ^ Side.Black;
  const scale = guardScales[againstGuards(leader)] * forceScales[againstForce(leader)];
  return min(max((score * scale) / (Blend.Scale * Blend.Scale), 1 - Score.Certain), Score.Certain - 1);
}

/** Shrinks an evaluation as the draw by move count nears. */
export function faded(evaluation: i32): i32 {
  return (evaluation * (256 - quiet[now.height])) / 256;
}
