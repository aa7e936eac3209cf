import type { Level } from '../core/level.js';
import type { Result } from '../core/result.js';

export const LEVEL_WORDS = ['next', 'previous', 'first', 'last'] as const;
export type LevelWord = (typeof LEVEL_WORDS)[number];

/** The number that a word leads to from level `from`, passing over broken levels; null if there is none. */
export function levelFor(
  word: LevelWord,
  levels: readonly Result<Level>[],
  from: number | null,
): number | null {
  if (from === null && (word === 'next' || word === 'previous')) return null;
  const starts = { next: (from ?? 0) + 1, previous: (from ?? 0) - 1, first: 1, last: levels.length };
  const step = word === 'next' || word === 'first' ? 1 : -1;
  for (let number = starts[word]; number >= 1 && number <= levels.length; number += step) {
    if (levels[number - 1].ok) return number;
  }
  return null;
}
