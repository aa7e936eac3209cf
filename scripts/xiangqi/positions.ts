import { must } from '../../src/core/result.js';
import { OPENING_FEN } from '../../src/games/xiangqi/fen.js';
import { rules } from '../../src/games/xiangqi/rules.js';
import type { XiangqiState } from '../../src/games/xiangqi/state.js';

export function stateAt(position: string): XiangqiState {
  return must(rules.start({ position }));
}

export function after(state: XiangqiState, move: string): XiangqiState {
  return must(rules.play(state, move)).state;
}

export const OPENING = stateAt(OPENING_FEN);
