import { pointAt } from '../../../core/grid.js';
import type { Budget, Solution, SolveProgress } from '../../../core/search.js';
import { applySlide, slideTo, writeSlide } from '../moves.js';
import { type KlotskiState, pieceAt, WIDTH } from '../state.js';
import { bitOf, boardOf, shapeOf } from './bitboard.js';
import { type Hop, Search } from './search.js';

/** Optimal in moves, or in `steps`. A first slide by the piece that moved last joins that move, and is free. */
export function solve(
  state: KlotskiState,
  optimise: string | undefined,
  budget: Budget<SolveProgress>,
): Solution {
  const bySteps = optimise === 'steps';
  const search = new Search(boardOf(state.pieces), bySteps);
  if (!bySteps && state.lastMoved !== null) {
    const piece = state.pieces[state.lastMoved];
    search.allowFreeSlide(shapeOf(piece), bitOf(piece));
  }
  const hops = search.run(budget);
  if (typeof hops === 'string') return { status: hops };
  return { status: 'solved', moves: writeHops(state, hops), optimal: true };
}

/** Hops of one piece in a row become one move. */
function writeHops(start: KlotskiState, hops: readonly Hop[]): string[] {
  const moves: string[] = [];
  let state = start;
  for (let index = 0; index < hops.length; index++) {
    const piece = pieceAt(state, pointAt(hops[index].from, WIDTH));
    while (hops[index + 1]?.from === hops[index].to) index++;
    const slide = slideTo(state, piece, pointAt(hops[index].to, WIDTH));
    if (!slide) throw new Error('the search made a slide that the rules refuse');
    moves.push(writeSlide(state, slide));
    state = applySlide(state, slide);
  }
  return moves;
}
