import type { Budget, Solution, SolveProgress } from '../../../core/search.js';
import { stuckBoxes } from '../deadlock.js';
import type { SokobanState } from '../state.js';
import { lettersOf } from './letters.js';
import { Meter, unlessExhausted } from './meter.js';
import { Optimal } from './optimal.js';
import { puzzleOf } from './puzzle.js';

export function solve(
  state: SokobanState,
  optimise: string | undefined,
  budget: Budget<SolveProgress>,
): Solution {
  if (stuckBoxes(state).length > 0) return { status: 'unsolvable' };
  const puzzle = puzzleOf(state);
  const meter = new Meter(
    budget.memoryMb * 2 ** 20,
    () => budget.stopped() || budget.elapsed() >= budget.timeMs,
  );
  const ending = unlessExhausted(() => {
    const search = new Optimal(puzzle, optimise === 'moves' ? 'moves' : 'pushes', meter);
    for (;;) {
      const ended = search.step();
      if (ended) return ended;
    }
  });
  if (!ending) return { status: 'timeout' };
  if (ending === 'exhausted') return { status: 'unsolvable' };
  return { status: 'solved', moves: lettersOf(puzzle, ending), optimal: optimise !== undefined };
}
