import type { FastBoard } from '../board/index.js';
import { Score, Size } from '../board/layout.js';
import { createMeter, type Meter } from './meter.js';
import type { Picker } from './picker.js';

/*
 * An entry is three words: the key's high half, the most moves known not to win, and the fewest known to win.
 */
enum Memo {
  Words = 3,
  Entries = 0x4_0000,
}

/** Tries every move of both sides, so that unlike the main search it can prove that there is no win. */
export interface Prover {
  /** Once it halts, answers mean nothing. What was proved before is kept. */
  readonly meter: Meter;
  /** Whether the side to move can force a win in at most so many moves. */
  wins(within: number): boolean;
  /** Whether the side to move has lost, or can be beaten in at most so many moves. */
  loses(within: number): boolean;
  /** Best play by both sides, where the shortest win takes exactly so many moves. */
  line(moves: number): number[];
  forget(): void;
}

export function createProver(board: FastBoard, { fits }: Picker): Prover {
  const { now, keysLow, keysHigh, played, checks, moves, addCaptures, addQuiets, canMove, verdict } = board;
  const { concerns, isLegal, givesCheck, make, play, unmake, pass, unpass } = board;
  const meter = createMeter();
  const { run, tick } = meter;
  const memo = new Int32Array(Memo.Entries * Memo.Words);
  /** By the attacker's last move, the defence that last held. */
  const defences = new Uint16Array(1 << 16);
  /** By the number of moves left, likewise. */
  const lastDefences = new Uint16Array(Size.Plies);
  let salt = 0;

  function entry(): number {
    const at = (keysLow[now.height] & (Memo.Entries - 1)) * Memo.Words;
    const key = keysHigh[now.height] ^ salt;
    if (memo[at] !== key) {
      memo[at] = key;
      memo[at + 1] = 0;
      memo[at + 2] = Size.Plies;
    }
    return at;
  }

  /** A move that the defender has unless something lands in its way, which rules out stalemate; or 0. */
  function idleDefence(start: number): number {
    pass();
    const end = addQuiets(start);
    let at = start;
    while (at < end && concerns(now.side, moves[at])) at++;
    unpass();
    return at < end ? moves[at] : 0;
  }

  /** Whether a square lies in the rectangle that a move spans. */
  function spans(move: number, square: number): boolean {
    const files = ((move >> 12) - (square >> 4)) * (((move >> 4) & 15) - (square >> 4));
    const ranks = (((move >> 8) & 15) - (square & 15)) * ((move & 15) - (square & 15));
    return files <= 0 && ranks <= 0;
  }

  function succeeds(move: number, check: boolean, within: number): boolean {
    if (!isLegal(move)) return false;
    make(move, check);
    const won = loses(within - 1);
    unmake();
    return won;
  }

  /** Tries checks first. Returns 0 if no move wins. */
  function winningMove(within: number): number {
    const start = (now.height - now.root) * Size.Moves;
    const end = addQuiets(addCaptures(start));
    let calm = start;
    for (let at = start; at < end; at++) {
      const move = moves[at];
      if (!givesCheck(move)) moves[calm++] = move;
      else if (succeeds(move, true, within)) return move;
    }
    const idle = within === 1 ? idleDefence(calm) : 0;
    for (let at = start; at < calm; at++) {
      if ((idle === 0 || spans(idle, moves[at] & 255)) && succeeds(moves[at], false, within))
        return moves[at];
    }
    return 0;
  }

  function wins(within: number): boolean {
    if (tick()) return false;
    const ruled = now.height === now.root ? Score.None : verdict();
    if (ruled !== Score.None) return ruled > Score.Proved;
    const known = entry();
    if (within <= memo[known + 1]) return false;
    if (within >= memo[known + 2]) return true;
    const move = winningMove(within);
    if (run.halted) return false;
    memo[entry() + (move === 0 ? 1 : 2)] = within;
    return move !== 0;
  }

  function holds(move: number, within: number): boolean {
    if (!isLegal(move)) return false;
    play(move);
    const lost = wins(within);
    unmake();
    return !lost;
  }

  /** Tries checks first, since they leave the attacker few moves, then what held before. Returns 0 if none holds. */
  function defence(within: number, usual: number): number {
    const start = (now.height - now.root) * Size.Moves;
    const end = addQuiets(addCaptures(start));
    if (within > 1 && checks[now.height] === 0) {
      for (let at = start; at < end; at++)
        if (givesCheck(moves[at]) && holds(moves[at], within)) return moves[at];
    }
    if (fits(usual) && holds(usual, within)) return usual;
    const last = lastDefences[within];
    if (last !== usual && fits(last) && holds(last, within)) return last;
    for (let at = start; at < end; at++) if (holds(moves[at], within)) return moves[at];
    return 0;
  }

  function loses(within: number): boolean {
    const ruled = verdict();
    if (ruled !== Score.None) return ruled < -Score.Proved;
    if (within === 0) return !canMove();
    const attack = played[now.height];
    const move = defence(within, defences[attack]);
    if (move === 0) return true;
    defences[attack] = move;
    lastDefences[within] = move;
    return false;
  }

  function line(length: number): number[] {
    const found: number[] = [];
    for (let left = length; left > 0; left--) {
      const attack = winningMove(left);
      if (attack === 0 || run.halted) break;
      play(attack);
      found.push(attack);
      const reply = left > 1 ? defence(left - 2, 0) : 0;
      if (reply === 0 || run.halted) break;
      play(reply);
      found.push(reply);
    }
    for (const _ of found) unmake();
    return found;
  }

  function forget(): void {
    salt++;
    defences.fill(0);
    lastDefences.fill(0);
  }

  return { meter, wins, loses, line, forget };
}
