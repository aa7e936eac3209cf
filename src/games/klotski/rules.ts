import type { Game } from '../../core/game.js';
import { samePoint } from '../../core/grid.js';
import { SOLVED } from '../../core/puzzle.js';
import { ok } from '../../core/result.js';
import { gameOver } from '../../core/session.js';
import { layoutRows, readLayout } from './layout.js';
import { applySlide, COLUMNS, readSlide, slidesOf, writeSlide, writeSteps } from './moves.js';
import { HEIGHT, type KlotskiState, TARGET } from './state.js';

export function isSolved({ pieces }: KlotskiState): boolean {
  return pieces.some((piece) => piece.letter === 'a' && samePoint(piece, TARGET));
}

export const rules: Game<KlotskiState> = {
  id: 'klotski',
  start: ({ position }) => readLayout(position.trim().split(/\r?\n|\//)),
  play(state, move) {
    const slide = readSlide(state, move);
    if (isSolved(state) && (slide.ok || slide.error.code !== 'unknown-word')) return gameOver();
    if (!slide.ok) return slide;
    const played = { state: applySlide(state, slide.value), move: writeSlide(state, slide.value) };
    const { piece, path } = slide.value;
    return ok(piece === state.lastMoved ? { ...played, continues: writeSteps(path) } : played);
  },
  legal(state) {
    if (isSolved(state)) return [];
    return state.pieces
      .flatMap((_, piece) => slidesOf(state, piece))
      .map((slide) => writeSlide(state, slide));
  },
  outcome: (state) => (isSolved(state) ? SOLVED : null),
  position: (state) => layoutRows(state).join('/'),
  board: layoutRows,
  counters: ({ steps }) => ({ steps }),
  diagram: (state) => [...layoutRows(state).map((row, y) => `${HEIGHT - y} ${row}`), `  ${COLUMNS}`],
};
