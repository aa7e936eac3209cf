import type { Strength, ThinkOptions } from '../../../core/search.js';
import { MAX_DEPTH } from './deepen.js';
import type { Instinct } from './instinct.js';

export interface Skill {
  readonly depth: number;
  readonly nodes: number;
  /** The most by which an evaluation is off, each way. */
  readonly noise: number;
  /** Whether it reads wins by fours past its depth. */
  readonly readsFours: boolean;
  /** The longest win by threats that it looks for before it searches, in plies. */
  readonly threatPlies: number;
  /** If set, this chooses the move, and the search only says how the game stands. */
  readonly instinct?: Instinct;
}

const GLANCE = { depth: 1, nodes: 1000, noise: 0, readsFours: false, threatPlies: 0 };

const SKILLS: Readonly<Record<Strength, Skill>> = {
  beginner: {
    ...GLANCE,
    instinct: { attention: [0.8, 0.75, 0.55, 0.55], alarm: 0.7, caution: 0.5, whim: 0.6 },
  },
  casual: { ...GLANCE, instinct: { attention: [1, 1, 0.95, 0.95], alarm: 1, caution: 0.75, whim: 0.15 } },
  intermediate: { depth: 1, nodes: 2000, noise: 180, readsFours: false, threatPlies: 0 },
  advanced: { depth: 4, nodes: 6000, noise: 60, readsFours: true, threatPlies: 9 },
  master: { depth: MAX_DEPTH, nodes: Number.POSITIVE_INFINITY, noise: 0, readsFours: true, threatPlies: 41 },
};

/** Enough noise to choose among near-equal moves, while there are fewer stones than this. */
const VARIETY = { noise: 30, stones: 6 };

export function skillFor({ strength, depth, nodes, vary }: ThinkOptions, stones: number): Skill {
  const skill = SKILLS[strength];
  return {
    ...skill,
    depth: Math.min(skill.depth, depth ?? skill.depth),
    nodes: Math.min(skill.nodes, nodes ?? skill.nodes),
    noise: Math.max(skill.noise, vary && stones < VARIETY.stones ? VARIETY.noise : 0),
  };
}
