import type { Outcome } from '../../core/game.js';
import { boardAfter, EMPTY, type Move, opponent } from './board.js';
import { canMove, checkerOf } from './legal.js';
import { repetitionVerdict } from './repetition.js';
import { countedPlies, type Position, type XiangqiState } from './state.js';

/** So many plies without a capture are a draw. */
export const QUIET_LIMIT = 120;

const ATTACKING_PIECE = /[rncp]/i;

function judge(state: XiangqiState): Outcome | null {
  if (!canMove(state.board, state.turn)) {
    return { status: 'won', winner: opponent(state.turn), reason: state.check ? 'checkmate' : 'stalemate' };
  }
  if (state.ply < state.rulesFrom) return null;
  if (!ATTACKING_PIECE.test(state.board)) return { status: 'draw', winner: null, reason: 'material' };
  const repeated = repetitionVerdict(state);
  if (repeated) return repeated;
  return countedPlies(state) >= QUIET_LIMIT ? { status: 'draw', winner: null, reason: 'no-capture' } : null;
}

function stateOf(
  position: Position,
  ply: number,
  last: XiangqiState['last'],
  rulesFrom: number,
): XiangqiState {
  const { board, turn, quietPlies, moveNumber } = position;
  const check = checkerOf(board, turn) !== undefined;
  const state = { board, turn, quietPlies, moveNumber, ply, last, rulesFrom, check, outcome: null };
  const outcome = judge(state);
  return outcome ? { ...state, outcome } : state;
}

/** The start of a game from a legal position. */
export function initialState(position: Position, rulesFrom = 0): XiangqiState {
  return stateOf(position, 0, null, rulesFrom);
}

export function positionAfter({ board, turn, quietPlies, moveNumber }: Position, move: Move): Position {
  return {
    board: boardAfter(board, move),
    turn: opponent(turn),
    quietPlies: board[move.to] === EMPTY ? quietPlies + 1 : 0,
    moveNumber: turn === 'black' ? moveNumber + 1 : moveNumber,
  };
}

/** The state after a legal move. */
export function advance(before: XiangqiState, { from, to }: Move): XiangqiState {
  return stateOf(positionAfter(before, { from, to }), before.ply + 1, { from, to, before }, before.rulesFrom);
}
