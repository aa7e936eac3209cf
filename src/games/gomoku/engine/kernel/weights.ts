import { Shorts, VECTOR } from '../../../../core/kernel/arrays.js';
import {
  ATTACK_AT,
  CHANNELS,
  DEFENCE_AT,
  KINDS,
  MOVER_AT,
  Shape,
  TERMS_PER_KIND,
  WAITER_AT,
  WEIGHT_COUNT,
} from './constants.js';
import { bestShapeOf, termOf } from './kinds.js';

/** The caller writes the weights here, laid out as constants.ts says, and then calls `applyWeights`. */
export const WEIGHTS = changetype<Shorts>(memory.data(2 * WEIGHT_COUNT, 16));

/** By kind: a vector for the mover's cell and one for the other player's. A forbidden point's are zero. */
const WORTH = memory.data(2 * KINDS * 2 * VECTOR, 32);
/** By kind: the urge to make it, and the urge to take the cell from the other player. */
export const URGES = changetype<Shorts>(memory.data(2 * KINDS * 2 * 2));

export function weightsAddress(): usize {
  return changetype<usize>(WEIGHTS);
}

export function weightVector(index: i32): v128 {
  return v128.load(weightsAddress() + 2 * index);
}

export function worthOf(kind: i32): usize {
  return WORTH + kind * 2 * VECTOR;
}

/** Cells with no better shape count for nothing, so that the board's size does not tilt the evaluation. */
export function isWorthy(kind: i32): bool {
  return bestShapeOf(kind) >= Shape.Two;
}

export function applyWeights(): void {
  for (let kind = 0; kind < KINDS; kind++) {
    let mover = i16x8.splat(0);
    let waiter = mover;
    let attack: i16 = 0;
    let defence: i16 = 0;
    for (let index = 0; index < TERMS_PER_KIND; index++) {
      const term = termOf(kind, index);
      attack += WEIGHTS[ATTACK_AT + term];
      defence += WEIGHTS[DEFENCE_AT + term];
      if (!isWorthy(kind)) continue;
      mover = i16x8.add(mover, weightVector(MOVER_AT + term * CHANNELS));
      waiter = i16x8.add(waiter, weightVector(WAITER_AT + term * CHANNELS));
    }
    v128.store(worthOf(kind), mover);
    v128.store(worthOf(kind), waiter, VECTOR);
    URGES[2 * kind] = attack;
    URGES[2 * kind + 1] = defence;
    URGES[2 * (KINDS + kind)] = attack;
  }
}
