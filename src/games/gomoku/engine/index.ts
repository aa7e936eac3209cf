import type { Engine } from '../../../core/search.js';
import type { GomokuState, Rule } from '../state.js';
import { Patterns } from './patterns.js';
import { SKILLS } from './strengths.js';
import { Table } from './table.js';
import { Thought } from './think.js';
import { WEIGHTS } from './weights.js';

const MEGABYTE = 2 ** 20;
const SMALL_TABLE_BYTES = MEGABYTE / 4;
const MAX_TABLE_MB = 256;
/** The budget's memory is the whole process's, so the table takes only this part of it. */
const TABLE_SHARE = 1 / 8;

const patternsByRule = new Map<Rule, Patterns>();
/** Facts about positions, kept between the full-strength searches of this thread. */
let sharedTable: Table | null = null;

export const engine: Engine<GomokuState> = {
  think(state, options, budget) {
    const patterns = patternsByRule.get(state.rule) ?? new Patterns(state.rule, WEIGHTS);
    patternsByRule.set(state.rule, patterns);
    const nodes = Math.min(SKILLS[options.strength].nodes, options.nodes ?? Number.POSITIVE_INFINITY);
    const bytes = Math.max(
      SMALL_TABLE_BYTES,
      Math.min(budget.memoryMb * TABLE_SHARE, MAX_TABLE_MB) * MEGABYTE,
    );
    // A search that is limited by nodes or depth must repeat, so it starts from an empty table of its own.
    const repeats = Number.isFinite(nodes) || options.depth !== undefined;
    const table = repeats
      ? new Table(Math.min(bytes, Math.max(SMALL_TABLE_BYTES, nodes * 16)))
      : shared(bytes);
    return new Thought(state, options, budget, patterns, table).answer();
  },
};

function shared(bytes: number): Table {
  if (sharedTable?.bytes !== bytes) sharedTable = new Table(bytes);
  sharedTable.grow();
  return sharedTable;
}
