import type { Engine } from '../../../core/search.js';
import type { GomokuState } from '../state.js';
import { Machine } from './machine.js';
import { Thought } from './think.js';
import weights from './weights.json' with { type: 'json' };

/** One for the thread. Between searches it keeps only facts about positions. */
const machine = new Machine(weights);

export const engine: Engine<GomokuState> = {
  think: (state, options, budget) => new Thought(machine, state, options, budget).answer(),
};
