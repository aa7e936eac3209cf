import { Random } from '../../src/core/random.js';
import {
  ATTACK_AT,
  CHANNELS,
  NEARNESSES,
  OUTPUT_AT,
  OUTPUT_SHIFT,
  PAIRS,
  STANCES,
  TERMS,
} from '../../src/games/gomoku/engine/kernel/constants.js';
import { Machine } from '../../src/games/gomoku/engine/machine.js';
import { flatten, WEIGHT_STARTS, type Weights } from '../../src/games/gomoku/engine/weights.js';
import { Model } from './model.js';
import {
  chanceOf,
  OUTPUT_SLOT,
  type Sample,
  SCORE_SCALE,
  SLOTS_PER_MOVE,
  samplesOf,
  slotsOf,
} from './samples.js';
import type { Turn } from './self-play.js';

/** The whole number that stands for 1 in each part of the weights. */
const CHANNEL_UNIT = 1024;
export const OUTPUT_UNIT = (SCORE_SCALE << OUTPUT_SHIFT) / CHANNEL_UNIT;
const URGE_UNIT = 100;

const BATCH = 1024;
/** The last positions are kept back, to show the loss on games that the fit has not seen. */
const HELD_BACK = 0.05;
/** Move order is fitted to the latest games alone. */
const URGE_GAMES = 6000;
/** Terms for three shapes are many and seldom seen, so they are held closer to zero. */
const VALUE_DECAY = { triple: 150, other: 5 };
const URGE_DECAY = { triple: 8, other: 2 };

interface Schedule {
  readonly epochs: number;
  readonly rate: number;
}

/** It adds its gradient to the model's slopes. */
type Loss = (model: Model, sample: Sample) => number;

/** Fits the evaluation to the games' results, and the urges to the moves that the search chose. */
export function fitWeights(games: readonly Turn[][], old: Weights): Weights {
  const machine = new Machine(old);
  const { values, urges } = samplesOf(games, machine, URGE_GAMES);
  const parameters = Float64Array.from(flatten(old), (weight, at) => weight / unitAt(at));
  const network = new Model(
    parameters.subarray(0, ATTACK_AT),
    CHANNELS,
    slotsOf(machine, STANCES + 1),
    valueUsage(values),
    (term) => VALUE_DECAY[sortOf(term)] / values.length,
  );
  train('evaluation', network, values, valueLoss, { epochs: 6, rate: 0.005 });
  const order = new Model(
    parameters.subarray(ATTACK_AT),
    1,
    slotsOf(machine, 2 * NEARNESSES),
    urgeUsage(urges),
    (term) => URGE_DECAY[sortOf(term)] / urges.length,
  );
  train('move order', order, urges, urgeLoss, { epochs: 3, rate: 0.02 });
  return partsOf(Array.from(parameters, (parameter, at) => Math.round(parameter * unitAt(at))));
}

export function partsOf(flat: readonly number[]): Weights {
  const starts = Object.entries(WEIGHT_STARTS);
  return Object.fromEntries(
    starts.map(([part, start], at) => [part, flat.slice(start, starts[at + 1]?.[1])]),
  ) as Record<keyof Weights, number[]>;
}

function sortOf(term: number): 'triple' | 'other' {
  return term < 2 * TERMS && term % TERMS >= PAIRS ? 'triple' : 'other';
}

function unitAt(index: number): number {
  if (index < OUTPUT_AT) return CHANNEL_UNIT;
  return index < ATTACK_AT ? OUTPUT_UNIT : URGE_UNIT;
}

function valueUsage(samples: readonly Sample[]): Float64Array {
  const usage = new Float64Array(OUTPUT_SLOT + 1).fill(1, OUTPUT_SLOT);
  for (const { slots } of samples) {
    for (let at = 0; at < slots.length; at += 2) usage[slots[at]] += slots[at + 1] / samples.length;
  }
  return usage;
}

/** Only differences of urge matter, so a slot's count among a position's moves does not. */
function urgeUsage(samples: readonly Sample[]): Float64Array {
  const usage = new Float64Array(OUTPUT_SLOT);
  for (const { slots } of samples) for (const slot of slots) usage[slot] += 1 / slots.length / samples.length;
  return usage;
}

function train(name: string, model: Model, samples: Sample[], loss: Loss, { epochs, rate }: Schedule): void {
  const held = samples.splice(Math.floor(samples.length * (1 - HELD_BACK)));
  const heldLoss = (): string => {
    const sum = held.reduce((total, sample) => total + loss(model, sample), 0);
    model.slopes.fill(0);
    return (sum / held.length).toFixed(4);
  };
  const before = heldLoss();
  const random = new Random(1);
  for (let epoch = 0; epoch < epochs; epoch++) {
    random.shuffle(samples).forEach((sample, at) => {
      loss(model, sample);
      if (at % BATCH === BATCH - 1) model.step(BATCH, rate * (1 - (epoch + at / samples.length) / epochs));
    });
  }
  console.log(`${name}: ${samples.length} positions, held-back loss ${before} -> ${heldLoss()}`);
}

const sums = new Float64Array(CHANNELS);

function valueLoss({ values, slopes }: Model, { slots, target }: Sample): number {
  const output = OUTPUT_SLOT * CHANNELS;
  let odds = 0;
  for (let channel = 0; channel < CHANNELS; channel++) {
    let sum = 0;
    for (let at = 0; at < slots.length; at += 2)
      sum += values[slots[at] * CHANNELS + channel] * slots[at + 1];
    sums[channel] = Math.max(0, sum);
    odds += sums[channel] * values[output + channel];
  }
  const error = chanceOf(odds) - target;
  for (let channel = 0; channel < CHANNELS; channel++) {
    if (sums[channel] === 0) continue;
    const slope = error * values[output + channel];
    slopes[output + channel] += error * sums[channel];
    for (let at = 0; at < slots.length; at += 2)
      slopes[slots[at] * CHANNELS + channel] += slope * slots[at + 1];
  }
  return Math.log1p(Math.exp(odds)) - target * odds;
}

const likelihoods = new Float64Array(512);

function urgeLoss({ values, slopes }: Model, { slots, target }: Sample): number {
  let sum = 0;
  for (let at = 0, move = 0; at < slots.length; at += SLOTS_PER_MOVE, move++) {
    likelihoods[move] = Math.exp(
      values[slots[at]] + values[slots[at + 1]] + values[slots[at + 2]] + values[slots[at + 3]],
    );
    sum += likelihoods[move];
  }
  for (let at = 0, move = 0; at < slots.length; at += SLOTS_PER_MOVE, move++) {
    const slope = likelihoods[move] / sum - Number(move === target);
    for (let slot = at; slot < at + SLOTS_PER_MOVE; slot++) slopes[slots[slot]] += slope;
  }
  return -Math.log(likelihoods[target] / sum);
}
