import { OPENING_FEN } from '../../src/games/xiangqi/fen.js';
import { rules } from '../../src/games/xiangqi/rules.js';
import type { XiangqiState } from '../../src/games/xiangqi/state.js';

function opening(): XiangqiState {
  const started = rules.start({ position: OPENING_FEN });
  if (!started.ok) throw new Error('the opening position is refused');
  return started.value;
}

export const OPENING = opening();
