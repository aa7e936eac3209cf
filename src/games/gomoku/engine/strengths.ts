import type { Strength, ThinkOptions } from '../../../core/search.js';
import { MAX_DEPTH } from './deepen.js';

export interface Skill {
  readonly depth: number;
  readonly nodes: number;
  /** The most by which an evaluation is off, each way. */
  readonly noise: number;
  /** Whether it reads wins by fours past its depth. */
  readonly readsFours: boolean;
  /** The longest win by threats that it looks for before it searches, in plies. */
  readonly threatPlies: number;
}

/** `beginner` searches only to say how the game stands; beginner.ts chooses its move. */
const SKILLS: Readonly<Record<Strength, Skill>> = {
  beginner: { depth: 1, nodes: 1000, noise: 0, readsFours: false, threatPlies: 0 },
  casual: { depth: 1, nodes: 1000, noise: 250, readsFours: false, threatPlies: 0 },
  intermediate: { depth: 3, nodes: 3000, noise: 80, readsFours: false, threatPlies: 7 },
  advanced: { depth: 8, nodes: 15_000, noise: 20, readsFours: true, threatPlies: 11 },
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
