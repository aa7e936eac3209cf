// Fits the evaluation to self-play games and prints weights.json. Usage: tune GAMES_FILE...
import { Random } from '../../src/core/random.js';
import { Blend, Lane } from '../../src/games/xiangqi/engine/kernel/constants.js';
import { readGames } from './games.js';
import { composeWeights, createModel, FORCE_SCALES, GUARD_SCALES, SCALE_UNIT, weightsFile } from './model.js';
import { expectation, Fact, type Samples, SPREAD, samplesOf } from './samples.js';

const STEPS = 900;
const BATCH = 4096;
const RATE = 1;
/** How firmly each parameter is drawn to 0, against the loss summed over all samples. */
const RESTRAINT = 0.007;
/** One game in so many is kept out of the fit, to measure it. */
const HELD_OUT = 8;

function pressureWorth(pressure: number): number {
  return pressure > 0 ? pressure ** 2 / (pressure + Blend.Knee) : 0;
}

function pressureSlope(pressure: number): number {
  return pressure > 0 ? 1 - (Blend.Knee / (pressure + Blend.Knee)) ** 2 : 0;
}

/** Mirrors the kernel's evaluator. Returns the squared error, and adds the cross-entropy's gradient to `slopes`. */
function measure(
  { cells, facts, targets }: Samples,
  sample: number,
  weights: Float64Array,
  slopes: Float64Array,
): number {
  const fact = sample * Fact.Length;
  const split = facts[fact + Fact.Split];
  const end = facts[fact + Fact.End];
  const opening = facts[fact + Fact.Phase] / Blend.Opening;
  let score = 0;
  let attack = 0;
  let exposure = 0;
  // For the other side's cells the sign turns, and attack and exposure change places.
  for (let at = facts[fact + Fact.Start]; at < end; at++) {
    const cell = cells[at] * Lane.Count;
    const other = at < split ? 0 : 1;
    score +=
      (1 - 2 * other) *
      (weights[cell + Lane.Opening] * opening + weights[cell + Lane.Ending] * (1 - opening));
    attack += weights[cell + Lane.Attack + other];
    exposure += weights[cell + Lane.Exposure - other];
  }
  score += pressureWorth(attack) - pressureWorth(exposure);
  const leader = score >= 0 ? 0 : 1;
  const guards = (GUARD_SCALES + facts[fact + Fact.AgainstGuards + leader]) * Lane.Count;
  const force = (FORCE_SCALES + facts[fact + Fact.AgainstForce + leader]) * Lane.Count;
  const scale = Math.exp((weights[guards] + weights[force]) / SCALE_UNIT);
  const error = expectation(score * scale) - targets[sample];

  const slope = (error * scale) / SPREAD;
  const attackSlope = slope * pressureSlope(attack);
  const exposureSlope = -slope * pressureSlope(exposure);
  slopes[guards] += (slope * score) / SCALE_UNIT;
  slopes[force] += (slope * score) / SCALE_UNIT;
  for (let at = facts[fact + Fact.Start]; at < end; at++) {
    const cell = cells[at] * Lane.Count;
    const other = at < split ? 0 : 1;
    slopes[cell + Lane.Opening] += (1 - 2 * other) * slope * opening;
    slopes[cell + Lane.Ending] += (1 - 2 * other) * slope * (1 - opening);
    slopes[cell + Lane.Attack + other] += attackSlope;
    slopes[cell + Lane.Exposure - other] += exposureSlope;
  }
  return error * error;
}

function meanError(samples: Samples, weights: Float64Array): string {
  const unused = new Float64Array(weights.length);
  let sum = 0;
  for (let sample = 0; sample < samples.count; sample++) sum += measure(samples, sample, weights, unused);
  return (sum / samples.count).toFixed(6);
}

/** Adam, with a rate that falls to nothing. */
function train(samples: Samples): Float64Array {
  const model = createModel();
  const { parameters, parents } = model;
  const random = new Random(1);
  const [weights, slopes] = [0, 1].map(() => new Float64Array(model.prior.length));
  const [gradient, mean, variance] = [0, 1, 2].map(() => new Float64Array(parameters.length));
  for (let step = 1; step <= STEPS && samples.count > 0; step++) {
    composeWeights(model, weights);
    slopes.fill(0);
    gradient.fill(0);
    for (let drawn = 0; drawn < BATCH; drawn++)
      measure(samples, random.below(samples.count), weights, slopes);
    for (let cell = 0; cell < parents.length; cell++) {
      for (const parent of parents[cell]) {
        for (let lane = 0; lane < Lane.Count; lane++)
          gradient[parent * Lane.Count + lane] += slopes[cell * Lane.Count + lane];
      }
    }
    const rate = RATE * (1 - step / STEPS) * Math.sqrt(1 - 0.99 ** step);
    for (let at = 0; at < parameters.length; at++) {
      const slope = gradient[at] / BATCH + (RESTRAINT * parameters[at]) / samples.count;
      mean[at] += 0.1 * (slope - mean[at]);
      variance[at] += 0.01 * (slope * slope - variance[at]);
      parameters[at] -= (rate * mean[at]) / (Math.sqrt(variance[at]) + 1e-12);
    }
  }
  return composeWeights(model, weights);
}

const games = process.argv.slice(2).flatMap(readGames);
const training = samplesOf(games.filter((_, index) => index % HELD_OUT !== 0));
const heldOut = samplesOf(games.filter((_, index) => index % HELD_OUT === 0));
const weights = train(training);
console.error(`${games.length} games, ${training.count} positions fitted`);
console.error(`mean squared error: prior ${meanError(heldOut, createModel().prior)}`);
console.error(`fitted ${meanError(training, weights)}, held out ${meanError(heldOut, weights)}`);
console.log(weightsFile(weights));
