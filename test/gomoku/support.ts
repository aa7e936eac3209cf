import type { Options } from '../../src/core/game.js';
import type { Random } from '../../src/core/random.js';
import { must } from '../../src/core/result.js';
import { Session } from '../../src/core/session.js';
import { indexName } from '../../src/games/gomoku/points.js';
import { rules } from '../../src/games/gomoku/rules.js';
import type { GomokuState } from '../../src/games/gomoku/state.js';

export function words(text: string) {
  return text.split(' ').filter((word) => word !== '');
}

export function sessionOf(moves: string, options: Options = {}, position = '') {
  return must(Session.open<GomokuState>(rules, { position, options }, words(moves)));
}

export function stateAfter(moves: string, options: Options = {}, position = '') {
  return sessionOf(moves, options, position).state;
}

/** A position of rows with any stones on it. */
export function rowsWith(black: string, white: string, turn = 'black', size = 15) {
  const cells = Array.from({ length: size * size }, (_, point) => {
    const name = indexName(point, size);
    return words(black).includes(name) ? 'x' : words(white).includes(name) ? 'o' : '.';
  });
  return `${Array.from({ length: size }, (_, y) => cells.slice(y * size, (y + 1) * size).join('')).join('/')} ${turn}`;
}

export function setUp(black: string, white: string, turn = 'black', options: Options = {}) {
  return stateAfter('', { opening: 'free', ...options }, rowsWith(black, white, turn));
}

export function namesOf(state: GomokuState, points: readonly number[]) {
  return points.map((point) => indexName(point, state.size));
}

/** A game still going on, with its stones crowded into one patch so that they make shapes. */
export function crowded(random: Random, rule: string, size: number, stones: number) {
  const span = Math.min(size, 7 + random.below(3));
  const [left, top] = [random.below(size - span + 1), random.below(size - span + 1)];
  let state = stateAfter('', { rule, size: String(size), opening: 'free' });
  for (let tries = 0; tries < 3 * stones && state.stones < stones; tries++) {
    const played = rules.play(
      state,
      indexName((top + random.below(span)) * size + left + random.below(span), size),
    );
    if (played.ok && !played.value.state.outcome) state = played.value.state;
  }
  return state;
}
