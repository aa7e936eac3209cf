import { Random } from '../../../../core/random.js';
import type { Position, XiangqiState } from '../../state.js';
import { type Attacks, createAttacks } from './attacks.js';
import { geometry } from './geometry.js';
import { Kind, LETTERS, Side, Size, squareOf } from './layout.js';
import { createPlacement, type Placement } from './placement.js';

/** Room for the game's plies since its last capture, and for a search beyond them. */
const HEIGHTS = 2 * Size.QuietLimit + Size.Plies + 2;

/** What is known of each position on the way to this one, by height. */
interface Trail {
  readonly keysLow: Int32Array;
  readonly keysHigh: Int32Array;
  /** The move that led to the position; 0 for a pass. */
  readonly played: Uint16Array;
  readonly taken: Uint8Array;
  readonly checks: Uint8Array;
  /** Plies since a capture. */
  readonly quiet: Int32Array;
  /** Plies since a capture or a pass, as far as the trail goes back. */
  readonly reversible: Int32Array;
}

export interface Board extends Placement, Attacks, Trail {
  /** `root` is the height of the loaded position. */
  readonly now: { side: Side; height: number; root: number };
  /** Takes up a position and the moves since its last capture. */
  load(state: Position & Partial<Pick<XiangqiState, 'last'>>): void;
  /** For a move that the piece can make. */
  isLegal(move: number): boolean;
  /** False if a move by either side can neither start nor end a check on this side's general. */
  concerns(side: Side, move: number): boolean;
  givesCheck(move: number): boolean;
  make(move: number, check: boolean): void;
  play(move: number): void;
  unmake(): void;
  pass(): void;
  unpass(): void;
}

export function createBoard(): Board {
  const placement = createPlacement();
  const attacks = createAttacks(placement);
  const { squares, lists, add, remove, relocate } = placement;
  const { exposed, exposedAfter } = attacks;
  const { near } = geometry;
  const now = { side: Side.Red, height: 0, root: 0 };
  const keysLow = new Int32Array(HEIGHTS);
  const keysHigh = new Int32Array(HEIGHTS);
  const played = new Uint16Array(HEIGHTS);
  const taken = new Uint8Array(HEIGHTS);
  const checks = new Uint8Array(HEIGHTS);
  const quiet = new Int32Array(HEIGHTS);
  const reversible = new Int32Array(HEIGHTS);

  // Two words for each piece on each square. The first two, which no piece uses, stand for the turn.
  const zobrist = new Int32Array(2 * Size.Pieces * Size.Squares);
  const random = new Random(1);
  for (let index = 0; index < zobrist.length; index++) zobrist[index] = random.next();

  function setUp({ board, turn, quietPlies }: Position): void {
    placement.clear();
    now.side = turn === 'red' ? Side.Red : Side.Black;
    now.height = 0;
    keysLow[0] = turn === 'red' ? 0 : zobrist[0];
    keysHigh[0] = turn === 'red' ? 0 : zobrist[1];
    for (let index = 0; index < board.length; index++) {
      const piece = LETTERS.indexOf(board[index]);
      if (piece === 0) continue;
      const square = squareOf(index);
      add(piece, square);
      keysLow[0] ^= zobrist[2 * (piece * Size.Squares + square)];
      keysHigh[0] ^= zobrist[2 * (piece * Size.Squares + square) + 1];
    }
    checks[0] = exposed(now.side) ? 1 : 0;
    quiet[0] = Math.min(quietPlies, Size.QuietLimit);
  }

  function load(state: Position & Partial<Pick<XiangqiState, 'last'>>): void {
    const moves: number[] = [];
    let start = state;
    while (start.last && start.quietPlies > 0 && moves.length < 2 * Size.QuietLimit) {
      moves.push((squareOf(start.last.from) << 8) | squareOf(start.last.to));
      start = start.last.before;
    }
    setUp(start);
    for (const move of moves.reverse()) play(move);
    now.root = now.height;
    // A record made under other rules may have run past the limit, and the count then starts afresh.
    if (state.quietPlies >= Size.QuietLimit) quiet[now.root] = 0;
  }

  function concerns(side: Side, move: number): boolean {
    const origin = Size.Squares - lists[(side | Kind.General) << 4];
    return (near[origin + (move >> 8)] | near[origin + (move & 255)]) !== 0;
  }

  function isLegal(move: number): boolean {
    return concerns(now.side, move)
      ? !exposedAfter(now.side, move >> 8, move & 255)
      : checks[now.height] === 0;
  }

  function givesCheck(move: number): boolean {
    const enemy = now.side ^ Side.Black;
    return concerns(enemy, move) && exposedAfter(enemy, move >> 8, move & 255);
  }

  function make(move: number, check: boolean): void {
    const from = move >> 8;
    const to = move & 255;
    const victim = squares[to];
    const before = now.height;
    const after = before + 1;
    const left = 2 * (squares[from] * Size.Squares + from);
    const entered = left + 2 * (to - from);
    let low = keysLow[before] ^ zobrist[0] ^ zobrist[left] ^ zobrist[entered];
    let high = keysHigh[before] ^ zobrist[1] ^ zobrist[left + 1] ^ zobrist[entered + 1];
    if (victim === 0) {
      quiet[after] = quiet[before] + 1;
      reversible[after] = reversible[before] + 1;
    } else {
      remove(victim, to);
      low ^= zobrist[2 * (victim * Size.Squares + to)];
      high ^= zobrist[2 * (victim * Size.Squares + to) + 1];
      quiet[after] = 0;
      reversible[after] = 0;
    }
    relocate(from, to);
    keysLow[after] = low;
    keysHigh[after] = high;
    played[after] = move;
    taken[after] = victim;
    checks[after] = check ? 1 : 0;
    now.height = after;
    now.side ^= Side.Black;
  }

  function play(move: number): void {
    make(move, givesCheck(move));
  }

  function unmake(): void {
    const height = now.height--;
    const to = played[height] & 255;
    relocate(to, played[height] >> 8);
    if (taken[height] !== 0) add(taken[height], to);
    now.side ^= Side.Black;
  }

  function pass(): void {
    const after = ++now.height;
    keysLow[after] = keysLow[after - 1] ^ zobrist[0];
    keysHigh[after] = keysHigh[after - 1] ^ zobrist[1];
    played[after] = 0;
    taken[after] = 0;
    checks[after] = 0;
    quiet[after] = quiet[after - 1];
    reversible[after] = 0;
    now.side ^= Side.Black;
  }

  function unpass(): void {
    now.height--;
    now.side ^= Side.Black;
  }

  const trail = { keysLow, keysHigh, played, taken, checks, quiet, reversible };
  return {
    ...placement,
    ...attacks,
    ...trail,
    now,
    load,
    concerns,
    isLegal,
    givesCheck,
    make,
    play,
    unmake,
    pass,
    unpass,
  };
}
