import type { Side } from '../../core/game.js';
import { timeForMove } from '../clock.js';
import { numberAfter } from '../lines.js';

/** What the words of a `go` ask for. */
export interface GoLimits {
  /** From the `go`, or when pondering from the `ponderhit`. */
  readonly timeMs: number;
  readonly depth?: number;
  readonly nodes?: number;
  /** The mover's moves to the mate that is sought. */
  readonly mate?: number;
  readonly ponder: boolean;
  readonly infinite: boolean;
}

/** Reads both dialects' words. `openMs` serves when they set no limit at all. */
export function parseGo(words: readonly string[], mover: Side, unitMs: number, openMs: number): GoLimits {
  const [depth, nodes, mate] = ['depth', 'nodes', 'mate'].map((key) => {
    const limit = numberAfter(words, key);
    return limit === undefined ? undefined : Math.max(1, limit);
  });
  const infinite = words.includes('infinite') || words[words.indexOf('depth') + 1] === 'infinite';
  const times = [numberAfter(words, 'movetime'), clockTime(words, mover, unitMs)].filter(
    (time) => time !== undefined,
  );
  const isOpen = times.length === 0 && (depth ?? nodes ?? mate) === undefined;
  const timeMs = infinite ? Infinity : Math.max(0, isOpen ? openMs : Math.min(...times));
  return { timeMs, depth, nodes, mate, infinite, ponder: words.includes('ponder') };
}

function clockTime(words: readonly string[], mover: Side, unitMs: number): number | undefined {
  const colour = mover === 'red' ? 'w' : 'b';
  const [time, increment, unit] = words.includes('time')
    ? ['time', 'increment', unitMs]
    : [`${colour}time`, `${colour}inc`, 1];
  const left = numberAfter(words, time);
  if (left === undefined) return undefined;
  return timeForMove({
    leftMs: left * unit,
    incrementMs: (numberAfter(words, increment) ?? 0) * unit,
    movesToGo: numberAfter(words, 'movestogo') || undefined,
  });
}
