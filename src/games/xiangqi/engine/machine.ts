import { fastBoard } from './board/index.js';
import { createDeepening } from './search/deepening.js';
import { createParts } from './search/parts.js';
import { createProver } from './search/prover.js';

const parts = createParts(fastBoard);

/** The one assembly of the engine's parts; `fastBoard` says why there is only one. */
export const machine = {
  ...parts,
  deepen: createDeepening(parts),
  prover: createProver(fastBoard, parts.picker),
};
