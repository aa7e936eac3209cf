import type { Game, Played, Setup } from '../../core/game.js';
import { fail, must, ok, type Result } from '../../core/result.js';
import { gameOver } from '../../core/session.js';
import { excerpt, type Text } from '../../core/text.js';
import { advance, initialState, QUIET_LIMIT } from './advance.js';
import { rowsOf } from './board.js';
import { diagram } from './diagram.js';
import { readFen, writeFen } from './fen.js';
import { legalMoves } from './legal.js';
import { messages } from './messages.js';
import { writeIccs } from './notation/iccs.js';
import { NOTATIONS, readMove, writeMove } from './notation/index.js';
import { messages as positionMessages } from './position-messages.js';
import { earlierOccurrences } from './repetition.js';
import { countedPlies, type XiangqiState } from './state.js';

/** The move limit is announced this many plies ahead. */
const QUIET_WARNING = 20;

function start({ position, options }: Setup): Result<XiangqiState> {
  const rulesFrom = options?.rulesFrom ?? '0';
  if (!/^\d{1,9}$/.test(rulesFrom)) return fail(positionMessages.badRulesFrom(excerpt(rulesFrom)));
  const read = readFen(position);
  return read.ok ? ok(initialState(read.value, Number(rulesFrom))) : read;
}

function cutSetup(setup: Setup, { ply, rulesFrom }: XiangqiState): Setup {
  if (rulesFrom <= ply) return setup;
  return { position: setup.position, ...(ply > 0 && { options: { rulesFrom: String(ply) } }) };
}

function play(state: XiangqiState, word: string): Result<Played<XiangqiState>> {
  const move = readMove(state, word);
  if (!move.ok && move.error.code === 'unknown-word') return move;
  if (state.outcome) return gameOver();
  return move.ok ? ok({ state: advance(state, move.value), move: writeIccs(move.value) }) : move;
}

function remark(state: XiangqiState): Text | null {
  if (state.outcome) return null;
  if (state.check) return messages.check;
  if (earlierOccurrences(state).length > 0) return messages.secondOccurrence;
  const pliesLeft = QUIET_LIMIT - countedPlies(state);
  return pliesLeft <= QUIET_WARNING ? messages.quietLimitNear(pliesLeft) : null;
}

export const rules = {
  id: 'xiangqi',
  sides: ['red', 'black'],
  notations: NOTATIONS,
  start,
  cutSetup,
  play,
  remark,
  legal: ({ board, turn, outcome }) => (outcome ? [] : legalMoves(board, turn).map(writeIccs)),
  outcome: ({ outcome }) => outcome,
  turn: ({ turn }) => turn,
  position: (state) => writeFen(state),
  board: ({ board }) => rowsOf(board),
  details: ({ check }) => ({ check }),
  notate: (state, move, notation) => writeMove(state.board, must(readMove(state, move)), notation),
  diagram: ({ board }, { chinese }) => diagram(board, chinese),
} satisfies Game<XiangqiState>;
