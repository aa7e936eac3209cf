import { INT, Ints, setVector, VECTOR, vectorAt } from '../../../../../core/kernel/arrays.js';
import { frames, now } from '../board/board.js';
import { Blend, Score, Side, Term } from '../constants.js';
import { againstForce, againstGuards, phase } from './balance.js';
import { cells, starts } from './cells.js';
import { FRAME_LAYERS, layers, survey, surveyFrame } from './control.js';
import { noteFrame } from './frame-terms.js';
import { noteGenerals } from './general-terms.js';
import { notePieces } from './piece-terms.js';

/** Two vectors for each cell, as `Blend` describes them. The caller fills these three. */
export const weights = memory.data(Blend.MostCells * 2 * VECTOR, 64);
export const guardScales = changetype<Ints>(memory.data(INT * Blend.MostCells));
export const forceScales = changetype<Ints>(memory.data(INT * Blend.MostCells));

/*
 * What is known of frames met before, in vectors: the key, then Red's and Black's two sums, then the frame's layers.
 */
const FRAMES = 4096;
const FRAME_VECTORS = 5 + 2 * FRAME_LAYERS;
const known = memory.data(VECTOR * FRAME_VECTORS * FRAMES, VECTOR);

/** The mover's two sums of weights, then the other side's. */
const sums = memory.data(VECTOR * 4, VECTOR);

/** Writes two vectors at `to`: those at `from`, plus the weights of the cells noted. */
function addWeights(end: i32, from: usize, to: usize): void {
  let first = vectorAt(from, 0);
  let second = vectorAt(from, 1);
  for (let at = 0; at < end; at++) {
    first = i16x8.add(first, v128.load(cells[at] * 2 * VECTOR, weights));
    second = i16x8.add(second, v128.load(cells[at] * 2 * VECTOR, weights + VECTOR));
  }
  setVector(to, 0, first);
  setVector(to, 1, second);
}

function frameSums(entry: usize, side: Side): usize {
  return entry + (1 + 2 * (side >> 3)) * VECTOR;
}

/** Finds or makes the frame's entry, and takes up its layers. */
function recallFrame(): usize {
  const key = frames[now.height];
  const entry = known + (i32(key) & (FRAMES - 1)) * FRAME_VECTORS * VECTOR;
  if (load<i64>(entry) === key) {
    for (let at = 0; at < 2 * FRAME_LAYERS; at++) setVector(layers, at, vectorAt(entry, 5 + at));
    return entry;
  }
  store<i64>(entry, key);
  for (let side = Side.Red; side <= Side.Black; side += Side.Black) {
    surveyFrame(side);
    addWeights(noteFrame(side, 0), memory.data(2 * VECTOR, VECTOR), frameSums(entry, side));
  }
  for (let at = 0; at < 2 * FRAME_LAYERS; at++) setVector(entry, 5 + at, vectorAt(layers, at));
  return entry;
}

function noteBeyondFrame(side: Side): i32 {
  cells[0] = starts[Term.Tempo];
  return noteGenerals(side, notePieces(side, i32(side === now.side)));
}

/** Notes all of a side's cells, for the tuner, and returns their number. */
export function listCells(side: Side): i32 {
  recallFrame();
  survey();
  return noteFrame(side, noteBeyondFrame(side));
}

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
  const frame = recallFrame();
  const other = now.side ^ Side.Black;
  survey();
  addWeights(noteBeyondFrame(now.side), frameSums(frame, now.side), sums);
  addWeights(noteBeyondFrame(other), frameSums(frame, other), sums + 2 * VECTOR);
  const ownFirst = vectorAt(sums, 0);
  const ownSecond = vectorAt(sums, 1);
  const otherFirst = vectorAt(sums, 2);
  const otherSecond = vectorAt(sums, 3);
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
  const score = ((opening - ending) * phase()) / Blend.Opening + ending + i32(pressure);
  const leader = score >= 0 ? now.side : other;
  const scale = guardScales[againstGuards(leader)] * forceScales[againstForce(leader)];
  return min(max((score * scale) / (Blend.Scale * Blend.Scale), 1 - Score.Certain), Score.Certain - 1);
}
