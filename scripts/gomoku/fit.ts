import { Random } from '../../src/core/random.js';
import type { Patterns } from '../../src/games/gomoku/engine/patterns.js';
import {
  NEARNESSES,
  PAIRS,
  TERMS,
  type Weights,
  WORTH_FINENESS,
} from '../../src/games/gomoku/engine/weights.js';
import { Model } from './model.js';
import {
  chanceOf,
  SCORE_SCALE,
  SLOTS_PER_MOVE,
  samplesOf,
  URGE_SLOTS,
  type UrgeSample,
  VALUE_SLOTS,
  type ValueSample,
} from './samples.js';
import type { Turn } from './self-play.js';

const URGE_SCALE = 100;
const BATCH = 1024;
/** The last games are kept back, to show the loss on positions that the fit has not seen. */
const HELD_BACK = 0.05;

interface Schedule {
  readonly epochs: number;
  readonly rate: number;
}

/** Fits the evaluation to the games' results, and the urges to the moves that the search chose. */
export function fit(games: readonly Turn[][], patterns: Patterns, old: Weights): Weights {
  const { values, urges } = samplesOf(games, patterns);
  const worth = Float64Array.from(
    [...old.moverWorth, ...old.waiterWorth.map((weight) => -weight), ...old.situations],
    (weight) => weight / SCORE_SCALE / WORTH_FINENESS,
  );
  const urge = Float64Array.from(
    [...old.attack, ...old.defence, ...old.nearLast, ...old.nearOwn],
    (weight) => weight / URGE_SCALE,
  );
  const isPair = (at: number): boolean => at < 2 * TERMS && at % TERMS < PAIRS;
  const valueModel = new Model(worth, VALUE_SLOTS, (at) => (isPair(at) ? 20 : 60) / values.length);
  train('evaluation', valueModel, values, valueLoss, { epochs: 12, rate: 0.003 });
  const urgeModel = new Model(urge, URGE_SLOTS, (at) => (isPair(at) ? 2 : 8) / urges.length);
  train('move order', urgeModel, urges, urgeLoss, { epochs: 3, rate: 0.02 });
  const part = (all: Float64Array, from: number, length: number, scale: number): number[] =>
    Array.from(all.subarray(from, from + length), (weight) => Math.round(weight * scale) + 0);
  return {
    moverWorth: part(worth, 0, TERMS, SCORE_SCALE * WORTH_FINENESS),
    waiterWorth: part(worth, TERMS, TERMS, -SCORE_SCALE * WORTH_FINENESS),
    situations: part(worth, 2 * TERMS, old.situations.length, SCORE_SCALE * WORTH_FINENESS),
    attack: part(urge, 0, TERMS, URGE_SCALE),
    defence: part(urge, TERMS, TERMS, URGE_SCALE),
    nearLast: part(urge, 2 * TERMS, NEARNESSES, URGE_SCALE),
    nearOwn: part(urge, 2 * TERMS + NEARNESSES, NEARNESSES, URGE_SCALE),
  };
}

/** `loss` adds its gradient to the model's slopes. */
function train<T>(
  name: string,
  model: Model,
  samples: T[],
  loss: (model: Model, sample: T) => number,
  { epochs, rate }: Schedule,
): void {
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

function valueLoss({ values, slopes }: Model, { slots, target }: ValueSample): number {
  let odds = 0;
  for (let at = 0; at < slots.length; at++) odds += values[slots[at]];
  const chance = chanceOf(odds);
  for (let at = 0; at < slots.length; at++) slopes[slots[at]] += chance - target;
  return Math.log1p(Math.exp(odds)) - target * odds;
}

const likelihoods = new Float64Array(512);

function urgeLoss({ values, slopes }: Model, { slots }: UrgeSample): number {
  let sum = 0;
  for (let at = 0, move = 0; at < slots.length; at += SLOTS_PER_MOVE, move++) {
    likelihoods[move] = Math.exp(
      values[slots[at]] + values[slots[at + 1]] + values[slots[at + 2]] + values[slots[at + 3]],
    );
    sum += likelihoods[move];
  }
  for (let at = 0; at < slots.length; at++) {
    slopes[slots[at]] += likelihoods[Math.floor(at / SLOTS_PER_MOVE)] / sum - (at < SLOTS_PER_MOVE ? 1 : 0);
  }
  return -Math.log(likelihoods[0] / sum);
}
