import type { Outcome, Reason, Side } from './game.js';
import { messages } from './messages.js';
import { illegal, ok, type Result, unknownWord } from './result.js';

/** What the players have decided apart from the board. */
export interface Standing {
  /** The side whose offer of a draw awaits an answer. */
  readonly offer: Side | null;
  readonly ended: Outcome | null;
}

export const UNDECIDED: Standing = { offer: null, ended: null };
export const ANSWERS: readonly string[] = ['accept', 'decline'];

const LOSSES: Readonly<Record<string, Reason>> = {
  resign: 'resignation',
  timeout: 'time',
  abandon: 'abandoned',
};

/** A decision is the mover's, unless it names a side: `resign:red` may come at any time. */
const DECISION = /^(?:(accept|decline)|(resign|draw|timeout|abandon)(?::([a-z]{1,9}))?)$/;

export function isDecision(move: string): boolean {
  return DECISION.test(move.toLowerCase());
}

export function otherSide(sides: readonly [Side, Side], side: Side): Side {
  return side === sides[0] ? sides[1] : sides[0];
}

/** Applies a move for which `isDecision` holds. `mover` is the side that acts next. */
export function decide(
  standing: Standing,
  move: string,
  sides: readonly [Side, Side],
  mover: Side,
): Result<{ move: string; standing: Standing }> {
  const [, answer, verb, named = mover] = DECISION.exec(move.toLowerCase()) ?? [];
  if (answer) {
    if (!standing.offer) return illegal(messages.noOffer);
    const ended: Outcome | null =
      answer === 'accept' ? { status: 'draw', winner: null, reason: 'agreement' } : null;
    return ok({ move: answer, standing: { offer: null, ended } });
  }
  const side = sides.find((known) => known === named);
  if (!side) return unknownWord(messages.noSuchSide(named));
  const written = side === mover ? verb : `${verb}:${side}`;
  if (verb === 'draw') {
    if (standing.offer) return illegal(messages.answerOffer);
    return ok({ move: written, standing: { offer: side, ended: null } });
  }
  const ended: Outcome = { status: 'won', winner: otherSide(sides, side), reason: LOSSES[verb] };
  return ok({ move: written, standing: { offer: null, ended } });
}
