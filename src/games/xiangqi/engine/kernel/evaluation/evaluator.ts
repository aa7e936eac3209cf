import { INT, Ints, setVector, VECTOR, vectorAt } from '../../../../../core/kernel/arrays.js';
import { frames, now } from '../board/board.js';
import { Blend, Lane, Score, Side, Term } from '../constants.js';
import { againstForce, againstGuards, phase } from './balance.js';
import { cells, starts } from './cells.js';
import { FRAME_LAYERS, layers, survey, surveyFrame } from './control.js';
import { noteFrame } from './frame-terms.js';
import { noteGenerals } from './general-terms.js';
import { notePieces } from './piece-terms.js';

/** A vector of lanes for each cell. The caller fills these three. */
export const weights = memory.data(VECTOR * Blend.MostCells, VECTOR);
export const guardScales = changetype<Ints>(memory.data(INT * Blend.MostCells));
export const forceScales = changetype<Ints>(memory.data(INT * Blend.MostCells));

/** What is known of a frame met before, in vectors: its key, Red's and Black's sums of weights, and its layers. */
enum Known {
  Sums = 1,
  Layers = 3,
  Frames = 4096,
}

const KNOWN_VECTORS = Known.Layers + 2 * FRAME_LAYERS;
const known = memory.data(VECTOR * KNOWN_VECTORS * Known.Frames, VECTOR);

/** The weights of the cells noted, summed lane by lane. */
function weigh(end: i32): v128 {
  let sum = i32x4.splat(0);
  for (let at = 0; at < end; at++) sum = i32x4.add(sum, vectorAt(weights, cells[at]));
  return sum;
}

/** Finds or makes the frame's entry, and takes up its layers. */
function recallFrame(): usize {
  const key = frames[now.height];
  const entry = known + (i32(key) & (Known.Frames - 1)) * KNOWN_VECTORS * VECTOR;
  if (load<i64>(entry) === key) {
    for (let at = 0; at < 2 * FRAME_LAYERS; at++) setVector(layers, at, vectorAt(entry, Known.Layers + at));
    return entry;
  }
  store<i64>(entry, key);
  for (let side = Side.Red; side <= Side.Black; side += Side.Black) {
    surveyFrame(side);
    setVector(entry, Known.Sums + (side >> 3), weigh(noteFrame(side, 0)));
  }
  for (let at = 0; at < 2 * FRAME_LAYERS; at++) setVector(entry, Known.Layers + at, vectorAt(layers, at));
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

function sumOf(side: Side, frame: usize): v128 {
  return i32x4.add(vectorAt(frame, Known.Sums + (side >> 3)), weigh(noteBeyondFrame(side)));
}

function pressureWorth(attacker: v128, defender: v128): i32 {
  const pressure = max(
    i32x4.extract_lane(attacker, u8(Lane.Attack)) + i32x4.extract_lane(defender, u8(Lane.Exposure)),
    0,
  );
  return (pressure * pressure) / (pressure + Blend.Knee);
}

/** For the side to move, in hundredths of a soldier. */
export function evaluate(): i32 {
  const frame = recallFrame();
  const enemy = now.side ^ Side.Black;
  survey();
  const own = sumOf(now.side, frame);
  const other = sumOf(enemy, frame);
  const lead = i32x4.sub(own, other);
  const ending = i32x4.extract_lane(lead, u8(Lane.Ending));
  const blended = ending + ((i32x4.extract_lane(lead, u8(Lane.Opening)) - ending) * phase()) / Blend.Opening;
  const score = blended + pressureWorth(own, other) - pressureWorth(other, own);
  const leader = score >= 0 ? now.side : enemy;
  const scale = guardScales[againstGuards(leader)] * forceScales[againstForce(leader)];
  return min(max((score * scale) / (Blend.Scale * Blend.Scale), 1 - Score.Certain), Score.Certain - 1);
}
