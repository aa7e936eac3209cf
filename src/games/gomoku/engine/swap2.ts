import type { Random } from '../../../core/random.js';
import type { Choice } from '../state.js';
import { deepen, rootMoves, type Verdict } from './deepen.js';
import { type Machine, pointOf } from './machine.js';

/** A position this level gives nothing to choose between the colours. */
const LEVEL = 15;
const OUTER_BAND = 3;
const BALANCE_CANDIDATES = 32;
const FIRST_BALANCE_DEPTH = 2;

/** `score` is White's, who moves next. */
export function chooseSide(choices: readonly Choice[], score: number): Choice {
  if (choices.includes('add-two') && Math.abs(score) < LEVEL) return 'add-two';
  return score >= 0 ? 'take-white' : 'take-black';
}

/** A stone that sets the scene. It lies towards the edge, where Black's extra stone is worth less. */
export function scatter(size: number, cells: readonly number[], random: Random): number {
  const outer = cells.filter((cell) => {
    const { x, y } = pointOf(cell);
    const fromEdge = Math.min(x, y, size - 1 - x, size - 1 - y);
    return fromEdge >= 1 && fromEdge <= OUTER_BAND;
  });
  return random.pick(outer.length > 0 ? outer : cells);
}

/**
 * The last stone before the other player chooses, which should leave them no better colour. Each round
 * searches deeper and keeps the more level half. The score is the placer's, who gets the worse side.
 */
export function balance(
  machine: Machine,
  cells: readonly number[],
  maxDepth: number,
  random: Random,
): Verdict {
  let field = random
    .shuffle([...cells])
    .slice(0, BALANCE_CANDIDATES)
    .map((move) => ({ move, score: 0, depth: 0 }));
  for (
    let depth = Math.min(FIRST_BALANCE_DEPTH, maxDepth);
    depth <= maxDepth && field.length > 1;
    depth += 2
  ) {
    const judged = field.map(({ move }) => {
      machine.kernel.play(move);
      const replies = rootMoves(machine);
      const { score } = deepen(machine, replies, { move: replies.near[0], score: 0, depth: 0 }, depth);
      machine.kernel.undo();
      return { move, score: 0 - Math.abs(score), depth };
    });
    if (machine.stopped) break;
    field = judged.sort((a, b) => b.score - a.score).slice(0, judged.length >> 1);
  }
  return field[0];
}
