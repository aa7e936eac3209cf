import type { Board } from '../board/board.js';
import { Side } from '../board/layout.js';
import { createFeatures, type Features } from './features.js';
import { Blend, TERM_CELLS, TERM_STARTS, type Term } from './terms.js';
import tuned from './weights.json' with { type: 'json' };

export interface Evaluator {
  readonly features: Features;
  /** For the side to move, in hundredths of a soldier. */
  evaluate(): number;
  /** Shrinks an evaluation as the draw by move count nears. */
  faded(evaluation: number): number;
}

/** Two words for each cell, so that one addition sums two lanes: `opening << 16 + ending`, `attack << 16 + exposure`. */
function packWeights(): Int32Array {
  const packed = new Int32Array(2 * TERM_CELLS);
  for (const term of Object.keys(TERM_STARTS) as Term[]) {
    const { opening, ending, attack, exposure } = tuned.terms[term];
    for (let cell = 0; cell < opening.length; cell++) {
      packed[2 * (TERM_STARTS[term] + cell)] = (opening[cell] << 16) + ending[cell];
      packed[2 * (TERM_STARTS[term] + cell) + 1] = (attack[cell] << 16) + exposure[cell];
    }
  }
  return packed;
}

export function createEvaluator(board: Board): Evaluator {
  const { now, quiet } = board;
  const features = createFeatures(board);
  const { cells, found, extract, againstGuards, againstForce } = features;
  const weights = packWeights();
  const guardScales = Int32Array.from(tuned.scales.againstGuards);
  const forceScales = Int32Array.from(tuned.scales.againstForce);

  function high(pair: number): number {
    return (pair + 0x8000) >> 16;
  }

  function low(pair: number): number {
    return (pair << 16) >> 16;
  }

  function worthOf(pressure: number): number {
    const felt = Math.max(pressure, 0);
    return (felt * felt) / (felt + Blend.Knee);
  }

  function evaluate(): number {
    extract();
    const { split, end, phase } = found;
    let lead = 0;
    let own = 0;
    let other = 0;
    for (let at = 0; at < split; at++) {
      lead = (lead + weights[2 * cells[at]]) | 0;
      own = (own + weights[2 * cells[at] + 1]) | 0;
    }
    for (let at = split; at < end; at++) {
      lead = (lead - weights[2 * cells[at]]) | 0;
      other = (other + weights[2 * cells[at] + 1]) | 0;
    }
    const blended =
      (Math.imul(high(lead), phase) + Math.imul(low(lead), Blend.Opening - phase)) / Blend.Opening;
    const score = blended + worthOf(high(own) + low(other)) - worthOf(high(other) + low(own));
    const leader = score >= 0 ? now.side : now.side ^ Side.Black;
    const scale = guardScales[againstGuards(leader)] * forceScales[againstForce(leader)];
    return ((score * scale) / (Blend.Scale * Blend.Scale)) | 0;
  }

  function faded(evaluation: number): number {
    return Math.imul(evaluation, 256 - quiet[now.height]) >> 8;
  }

  return { features, evaluate, faded };
}
