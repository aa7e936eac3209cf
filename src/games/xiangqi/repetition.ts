import type { Outcome } from '../../core/game.js';
import type { Colour, Move, Square } from './board.js';
import { threatened } from './chase.js';
import { countedPlies, type XiangqiState } from './state.js';

interface Ply extends Move {
  readonly before: XiangqiState;
  readonly after: XiangqiState;
}

const IDLE = 0;
const CHASING = 1;
const CHECKING = 2;

/** The last `count` plies, oldest first. */
function lastPlies(state: XiangqiState, count: number): Ply[] {
  const plies: Ply[] = [];
  for (let after = state; after.last && plies.length < count; after = after.last.before) {
    plies.push({ ...after.last, after });
  }
  return plies.reverse();
}

/** Whether every move by `colour` made a new threat against one and the same piece. */
function chasesThroughout(cycle: readonly Ply[], colour: Colour): boolean {
  let victims: Square[] | undefined;
  for (const { from, to, before, after } of cycle) {
    if (before.turn !== colour) {
      victims = victims?.map((square) => (square === from ? to : square));
      continue;
    }
    const already = threatened(before.board, colour);
    const chased = threatened(after.board, colour).filter((square) => !already.includes(square));
    victims = victims?.filter((square) => chased.includes(square)) ?? chased;
    if (victims.length === 0) return false;
  }
  return true;
}

function grade(cycle: readonly Ply[], colour: Colour): number {
  if (cycle.every(({ before, after }) => before.turn !== colour || after.check)) return CHECKING;
  if (cycle.some(({ after }) => after.check)) return IDLE;
  return chasesThroughout(cycle, colour) ? CHASING : IDLE;
}

/** The verdict on the last `plies` moves, which have brought a position back. */
function judgeCycle(state: XiangqiState, plies: number): Outcome {
  const cycle = lastPlies(state, plies);
  const red = grade(cycle, 'red');
  const black = grade(cycle, 'black');
  if (red === black) return { status: 'draw', winner: null, reason: 'repetition' };
  const reason = Math.max(red, black) === CHECKING ? 'perpetual-check' : 'perpetual-chase';
  return { status: 'won', winner: red > black ? 'black' : 'red', reason };
}

/** How many plies ago this position stood on the board before, latest first, for at most two occasions. */
export function earlierOccurrences(state: XiangqiState): number[] {
  const distances: number[] = [];
  const limit = countedPlies(state);
  let earlier = state;
  for (let distance = 1; distance <= limit && earlier.last && distances.length < 2; distance++) {
    earlier = earlier.last.before;
    if (earlier.turn === state.turn && earlier.board === state.board) distances.push(distance);
  }
  return distances;
}

/** Null unless the position has now occurred three times. */
export function repetitionVerdict(state: XiangqiState): Outcome | null {
  const [, first] = earlierOccurrences(state);
  return first === undefined ? null : judgeCycle(state, first);
}
