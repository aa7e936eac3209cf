import type { Solver } from '../../../core/search.js';
import type { KlotskiState } from '../state.js';
import { generate } from './generate.js';
import { solve } from './solve.js';

export const solver: Solver<KlotskiState> = { solve, generate };
