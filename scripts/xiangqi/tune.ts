// Fits the evaluation to self-play games and prints weights.json. Usage: tune GAMES_FILE...
import { Random } from '../../src/core/random.js';
import { Blend } from '../../src/games/xiangqi/engine/kernel/constants.js';
import { readGames } from './games.js';
import {
  composeWeights,
  createModel,
  FORCE_SCALES,
  GUARD_SCALES,
  SCALE_UNIT,
  WIDTH,
  weightsFile,
} from './model.js';
import { expectation, Fact, type Samples, SPREAD, samplesOf } from './samples.js';

const STEPS = Number(process.env.STEPS ?? 800);
const BATCH = 4096;
const RATE = Number(process.env.RATE ?? 1);
/** How firmly each parameter is drawn to 0, against the loss summed over all samples. */
const RESTRAINT = Number(process.env.RESTRAINT ?? 0.004);
/** One game in so many is kept out of the fit, to measure it. */
const HELD_OUT = 8;

/** By lane: the mover's sums, then the other side's. Later the slopes for each. */
const SUMS = new Float64Array(2 * WIDTH);

function pressureWorth(pressure: number): number {
  return pressure > 0 ? pressure ** 2 / (pressure + Blend.Knee) : 0;
}

function pressureSlope(pressure: number): number {
  return pressure > 0 ? 1 - (Blend.Knee / (pressure + Blend.Knee)) ** 2 : 0;
}

/** Adds the weights of some cells to two neighbouring sums. */
function gather(
  cells: Uint16Array,
  start: number,
  end: number,
  weights: Float64Array,
  sums: Float64Array,
  side: number,
): void {
  for (let lane = 0; lane < WIDTH; lane += 2) {
    let first = 0;
    let second = 0;
    for (let at = start, width = WIDTH; at < end; at++) {
      first += weights[cells[at] * width + lane];
      second += weights[cells[at] * width + lane + 1];
    }
    sums[side + lane] = first;
    sums[side + lane + 1] = second;
  }
}

function scatter(
  cells: Uint16Array,
  start: number,
  end: number,
  slopes: Float64Array,
  sums: Float64Array,
  side: number,
): void {
  for (let lane = 0; lane < WIDTH; lane += 2) {
    const first = sums[side + lane];
    const second = sums[side + lane + 1];
    if (first === 0 && second === 0) continue;
    for (let at = start, width = WIDTH; at < end; at++) {
      slopes[cells[at] * width + lane] += first;
      slopes[cells[at] * width + lane + 1] += second;
    }
  }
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
  const opening = facts[fact + Fact.Phase] / Blend.Opening;
  gather(cells, facts[fact + Fact.Start], split, weights, SUMS, 0);
  gather(cells, split, facts[fact + Fact.End], weights, SUMS, WIDTH);
  let score = (SUMS[0] - SUMS[WIDTH]) * opening + (SUMS[1] - SUMS[WIDTH + 1]) * (1 - opening);
  for (let lane = 2; lane < WIDTH; lane += 2) {
    score +=
      pressureWorth(SUMS[lane] + SUMS[WIDTH + lane + 1]) - pressureWorth(SUMS[WIDTH + lane] + SUMS[lane + 1]);
  }
  const leader = score >= 0 ? 0 : 1;
  const guards = (GUARD_SCALES + facts[fact + Fact.AgainstGuards + leader]) * WIDTH;
  const force = (FORCE_SCALES + facts[fact + Fact.AgainstForce + leader]) * WIDTH;
  const scale = Math.exp((weights[guards] + weights[force]) / SCALE_UNIT);
  const error = expectation(score * scale) - targets[sample];

  const slope = (error * scale) / SPREAD;
  slopes[guards] += (slope * score) / SCALE_UNIT;
  slopes[force] += (slope * score) / SCALE_UNIT;
  SUMS[0] = slope * opening;
  SUMS[1] = slope * (1 - opening);
  SUMS[WIDTH] = -SUMS[0];
  SUMS[WIDTH + 1] = -SUMS[1];
  for (let lane = 2; lane < WIDTH; lane += 2) {
    SUMS[lane] = SUMS[WIDTH + lane + 1] = slope * pressureSlope(SUMS[lane] + SUMS[WIDTH + lane + 1]);
    SUMS[lane + 1] = SUMS[WIDTH + lane] = -slope * pressureSlope(SUMS[WIDTH + lane] + SUMS[lane + 1]);
  }
  scatter(cells, facts[fact + Fact.Start], split, slopes, SUMS, 0);
  scatter(cells, split, facts[fact + Fact.End], slopes, SUMS, WIDTH);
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
  // The prior knows one kind of pressure. The others start at random, or they would all learn the same.
  for (let at = 0; at < parameters.length && samples.count > 0; at++) {
    if (at % WIDTH >= 4) parameters[at] = 8 * random.fraction() - 3.8;
  }
  for (let step = 1; step <= STEPS && samples.count > 0; step++) {
    composeWeights(model, weights);
    slopes.fill(0);
    gradient.fill(0);
    for (let drawn = 0; drawn < BATCH; drawn++)
      measure(samples, random.below(samples.count), weights, slopes);
    for (let cell = 0; cell < parents.length; cell++) {
      for (const parent of parents[cell]) {
        for (let lane = 0; lane < WIDTH; lane++)
          gradient[parent * WIDTH + lane] += slopes[cell * WIDTH + lane];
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
