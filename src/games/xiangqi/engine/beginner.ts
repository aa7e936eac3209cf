import type { Random } from '../../../core/random.js';
import { Kind, Score, Side } from './board/layout.js';
import { machine } from './machine.js';
import type { Finding } from './search/deepening.js';

/** The chances of noticing something. */
const NOTICE = {
  /** That the piece just moved can be taken. */
  recapture: 0.85,
  /** That a piece elsewhere can. */
  otherCapture: 0.6,
  /** Times this if the capture is a cannon's jump, goes backwards or comes from afar: each in turn. */
  awkward: 0.7,
  ownWin: 0.75,
  otherWin: 0.35,
};
const LIKES = { check: 35, capture: 30, advance: 12 };
const WHIM = 70;
const FAR = 5;

const { board, evaluator } = machine;

/** How many ranks a move takes its piece forwards. */
function advanceOf(move: number): number {
  const ranks = (move & 15) - ((move >> 8) & 15);
  return board.now.side === Side.Red ? ranks : -ranks;
}

function visibility(capture: number, movedTo: number): number {
  const distance = Math.abs(advanceOf(capture)) + Math.abs((capture >> 12) - ((capture >> 4) & 15));
  const snags = [(board.squares[capture >> 8] & 7) === Kind.Cannon, advanceOf(capture) < 0, distance >= FAR];
  const plain = (capture & 255) === movedTo ? NOTICE.recapture : NOTICE.otherCapture;
  return plain * NOTICE.awkward ** snags.filter(Boolean).length;
}

/** The most that the side to move can win by one capture, among those that `notices`. */
function danger(notices: (capture: number) => boolean): number {
  let worst = 0;
  for (const reply of board.legalMoves()) {
    const victim = board.worth[board.squares[reply & 255]];
    if (victim === 0 || !notices(reply)) continue;
    const free = board.gainsAtLeast(reply, victim);
    worst = Math.max(worst, free ? victim : victim - board.worth[board.squares[reply >> 8]]);
  }
  return worst;
}

function endsGame(move: number): boolean {
  board.play(move);
  const over = !board.canMove();
  board.unmake();
  return over;
}

/**
 * Plays as a newcomer does: it looks one move ahead, is fond of checks and captures, and overlooks some replies,
 * above all cannon shots, long moves and backward ones. A reply that it misses, it misses after every move.
 */
export function beginnerChoice(moves: readonly number[], random: Random): Finding {
  const win = random.fraction() < NOTICE.ownWin ? moves.find(endsGame) : undefined;
  if (win !== undefined) return { line: [win], score: Score.Win - 1, depth: 1 };
  const wary = random.fraction() < NOTICE.otherWin;
  const attention = Array.from(board.squares, () => random.fraction());
  let best = { move: moves[0], score: 0, appeal: -Infinity };
  for (const move of moves) {
    const fancy =
      (board.givesCheck(move) ? LIKES.check : 0) +
      (board.squares[move & 255] === 0 ? 0 : LIKES.capture) +
      Math.sign(advanceOf(move)) * LIKES.advance;
    board.play(move);
    const ruled = board.verdict();
    const loss = danger((capture) => attention[capture >> 8] < visibility(capture, move & 255));
    const score = ruled === Score.None ? 0 - evaluator.evaluate() - loss : 0 - ruled;
    const fatal = wary && machine.prover.wins(1);
    board.unmake();
    const appeal = score + fancy + random.below(WHIM) - (fatal ? Score.Certain : 0);
    if (appeal > best.appeal) best = { move, score, appeal };
  }
  return { line: [best.move], score: best.score, depth: 1 };
}
