import type { Board } from '../board/board.js';
import { Slide } from '../board/geometry.js';
import { Kind, Line, Side } from '../board/layout.js';
import { Bits, bitboards } from './bitboards.js';
import { type Control, Layer } from './control.js';
import type { Noter } from './piece-terms.js';
import { TERM_STARTS } from './terms.js';

/** The terms about a side's attack on the enemy general, and about its own general's home. */
export function createGeneralTerms(board: Board, control: Control, cells: Uint16Array): Noter {
  const { squares, lines, counts, lists, now } = board;
  const { layers, ranges, slide, eyes, size } = control;
  const { ones, rows, leaps } = bitboards;
  const { space, front, palaceAttack, weakPoints, checks, alignment, pinned, hollowCannon } = TERM_STARTS;
  const { generalMoves, generalFile, formation } = TERM_STARTS;

  function noteTerritory(side: Side, start: number): number {
    const own = side * Layer.PerSide;
    const enemy = (side ^ Side.Black) * Layer.PerSide;
    const half = side === Side.Red ? Bits.BlackHalf : Bits.RedHalf;
    const palace = side === Side.Red ? Bits.BlackPalace : Bits.RedPalace;
    let end = start;
    let points = 0;
    for (let zone = 0; zone < 3; zone++) {
      points += size(layers[own + Layer.Any + zone] & half);
      const arms = size((layers[own + Layer.Officers + zone] | layers[own + Layer.Soldiers + zone]) & half);
      const defenders = size(layers[enemy + Layer.Officers + zone] & half);
      cells[end++] = front + (zone & 1) * 16 + Math.min(arms, 3) * 4 + Math.min(defenders, 3);
    }
    cells[end++] = space + Math.min((points / 3) | 0, 11);
    for (let arm = 0; arm < 4; arm++) {
      cells[end++] = palaceAttack + arm * 5 + Math.min(size(layers[own + arm * Bits.Words + 1] & palace), 4);
    }
    const weak = size(layers[own + Layer.Any + 1] & ~layers[enemy + Layer.Any + 1] & palace);
    cells[end++] =
      weakPoints + Math.min(weak, 4) * 4 + Math.min(size(layers[own + Layer.Twice + 1] & palace), 3);
    return end;
  }

  /** `posts` holds, at `at`, the points from which the officer (horse 0, cannon 1, chariot 2) would check. */
  function noteChecks(side: Side, officer: number, posts: Int32Array, at: number, end: number): number {
    const own = side * Layer.PerSide;
    const enemy = (side ^ Side.Black) * Layer.PerSide;
    const goes = own + (officer === 1 ? Layer.CannonMoves : Layer.Horse + officer * Bits.Words);
    let any = 0;
    let safe = 0;
    for (let zone = 0; zone < 3; zone++) {
      const taken =
        layers[own + Layer.Pieces + zone] | (officer === 1 ? layers[enemy + Layer.Pieces + zone] : 0);
      const points = posts[at + zone] & layers[goes + zone] & ~taken;
      any |= points;
      safe |= points & layers[own + Layer.HorseSafe + officer * Bits.Words + zone];
    }
    if (any === 0) return end;
    cells[end] = checks + (side === now.side ? 0 : 9) + officer * 3 + Math.min(size(safe), 2);
    return end + 1;
  }

  /** The piece on `square` shares a file or a rank with `target`. */
  function noteAlignment(square: number, target: number, start: number): number {
    const piece = squares[square];
    const onRank = square >> 4 === target >> 4 ? 0 : 1;
    const low = Math.min(square, target);
    const step = onRank === 1 ? 16 : 1;
    const distance = Math.abs(square - target) >> (4 * onRank);
    const line =
      onRank === 1
        ? lines[Line.Rank + (low & 15)] >> (low >> 4)
        : lines[Line.File + (low >> 4)] >> (low & 15);
    let between = line & ((1 << distance) - 2);
    const count = ones[between];
    const cannon = (piece & 7) === Kind.Cannon;
    const row = ((piece & 7) - Kind.Cannon) * 2 + onRank;
    let end = start;
    if (count <= 3) cells[end++] = alignment + row * 4 + count;
    if (cannon && count === 0 && onRank === 0) cells[end++] = hollowCannon + Math.min(distance - 1, 5);
    if (count !== (cannon ? 2 : 1)) return end;
    for (; between !== 0; between &= between - 1) {
      const screen = squares[low + step * (31 - Math.clz32(between & -between))];
      cells[end++] = pinned + row * 12 + ((screen ^ piece) >> 3) * 6 + Math.min(screen & 7, Kind.Chariot) - 1;
    }
    return end;
  }

  function noteHome(side: Side, end: number): void {
    const own = side * Layer.PerSide + 1;
    const enemy = (side ^ Side.Black) * Layer.PerSide + 1;
    const general = lists[(side | Kind.General) << 4];
    const forward = side === Side.Red ? 1 : -1;
    const rank = side === Side.Red ? general & 15 : 9 - (general & 15);
    const central = general >> 4 === 4 ? 1 : 0;
    const free = size(layers[own + Layer.General] & ~layers[own + Layer.Pieces] & ~layers[enemy + Layer.Any]);
    cells[end] = generalMoves + rank * 8 + central * 4 + Math.min(free, 3);

    const file = lines[Line.File + (general >> 4)];
    const ahead = side === Side.Red ? file & (-2 << (general & 15)) : file & ((1 << (general & 15)) - 1);
    const met = (general & 0xf0) | (31 - Math.clz32(side === Side.Red ? ahead & -ahead : ahead));
    cells[end + 1] = generalFile + central * 3 + (ahead === 0 ? 0 : 1 + ((squares[met] ^ side) >> 3));

    const centre = (4 << 4) | (side === Side.Red ? 1 : 8);
    const heart = squares[centre] === 0 ? 0 : squares[centre] === (side | Kind.Advisor) ? 1 : 2;
    const shield = squares[centre + forward] === (side | Kind.Elephant) ? 1 : 0;
    cells[end + 2] =
      formation + (rank === 0 ? central : 0) * 18 + heart * 6 + shield * 3 + counts[side | Kind.Advisor];
  }

  return (side, start) => {
    const target = lists[((side ^ Side.Black) | Kind.General) << 4];
    // No officer stands on the general's square, so its place in `ranges` is free.
    const posts = target * Bits.Words;
    noteHome(side, start);
    let end = noteTerritory(side, start + 3);
    if (counts[side | Kind.Horse] !== 0)
      end = noteChecks(side, 0, leaps, rows[target] + eyes(target) * Bits.Words, end);
    for (let kind = Kind.Cannon; kind <= Kind.General; kind++) {
      for (let slot = counts[side | kind] - 1; slot >= 0; slot--) {
        const square = lists[((side | kind) << 4) | slot];
        if (square >> 4 === target >> 4 || (square & 15) === (target & 15))
          end = noteAlignment(square, target, end);
      }
      if (kind === Kind.General || counts[side | kind] === 0) continue;
      slide(posts, target, kind === Kind.Cannon ? Slide.Screened : 0);
      end = noteChecks(side, kind - Kind.Horse, ranges, posts, end);
    }
    return end;
  };
}
