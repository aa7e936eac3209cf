import type { Level } from './level.js';

/** What `--time` is unless it is given: for solving a level, and for choosing a move. */
export const USUAL_TIME_MS = { level: 10_000, move: 1000 } as const;

/** How a pure search learns of time and cancellation, and tells of its progress. */
export interface Budget<Progress> {
  readonly timeMs: number;
  readonly memoryMb: number;
  /** Milliseconds since the search was asked for. */
  elapsed(): number;
  /** True once the caller wants the search to return with what it has. Poll it about every millisecond. */
  stopped(): boolean;
  report(progress: Progress): void;
}

/** A budget on this thread's clock that nobody stops or watches. */
export function plainBudget<Progress>(timeMs: number, memoryMb = 1024): Budget<Progress> {
  const began = performance.now();
  return { timeMs, memoryMb, elapsed: () => performance.now() - began, stopped: () => false, report() {} };
}

export interface SolveProgress {
  readonly nodes: number;
}

export type Solution =
  | {
      readonly status: 'solved';
      /** One entry per history entry. */
      readonly moves: readonly string[];
      /** True only when proved, for the measure that was asked for. */
      readonly optimal: boolean;
    }
  /** `unsolvable` only when proved. `timeout` covers running out of time or memory, and being stopped. */
  | { readonly status: 'unsolvable' | 'timeout' };

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export interface Solver<S = unknown> {
  /** `optimise` is one of the module's `optimisable` names, or undefined for the game's default. */
  solve(state: S, optimise: string | undefined, budget: Budget<SolveProgress>): Solution;
  /** A solvable level with its solution. It depends on the arguments alone, never on time. Null if stopped. */
  generate(seed: number, difficulty: Difficulty, stopped: () => boolean): Level | null;
}

export const STRENGTHS = ['beginner', 'casual', 'intermediate', 'advanced', 'master'] as const;
export type Strength = (typeof STRENGTHS)[number];

export interface Analysis {
  /** A legal move, which may be a Swap2 decision. */
  readonly best: string;
  /** From the mover's side; 100 is a soldier, or an edge of like worth. A forced win is past `DECISIVE`. */
  readonly score: number;
  /** The mover's moves to a proved win. */
  readonly mateIn: number | null;
  /** The opponent's moves to a proved win. */
  readonly matedIn: number | null;
  readonly line: readonly string[];
  readonly depth: number;
  readonly nodes: number;
}

export const DECISIVE = 20_000;

export interface ThinkOptions {
  /** Every strength below `master` is limited by nodes, and so repeats under a seed. */
  readonly strength: Strength;
  readonly seed: number;
  /** Choose among near-equal opening moves by the seed, as an opponent does and an analyst does not. */
  readonly vary?: boolean;
  readonly depth?: number;
  readonly nodes?: number;
  /** Choose among these legal moves alone, as a Xiangqi protocol may ask. Never empty. */
  readonly only?: readonly string[];
}

export interface Engine<S = unknown> {
  /** `state` has no outcome yet. Always returns a legal move, however small the budget. */
  think(state: S, options: ThinkOptions, budget: Budget<Analysis>): Analysis;
}
