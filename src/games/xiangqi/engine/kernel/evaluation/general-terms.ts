import type { Ints } from '../arrays.js';
import { now } from '../board/board.js';
import { Slide } from '../board/geometry.js';
import { counts, lines, lists, squares } from '../board/placement.js';
import { Kind, Line, Side, Term } from '../constants.js';
import { Bits, leaps, rows } from './bitboards.js';
import { cells, starts } from './cells.js';
import { eyes, Layer, layers, ranges, slide } from './control.js';

function noteTerritory(side: Side, start: i32): i32 {
  const own = side * Layer.PerSide;
  const enemy = (side ^ Side.Black) * Layer.PerSide;
  const half = side === Side.Red ? Bits.BlackHalf : Bits.RedHalf;
  const palace = side === Side.Red ? Bits.BlackPalace : Bits.RedPalace;
  let end = start;
  let points = 0;
  for (let zone = 0; zone < 3; zone++) {
    points += popcnt(layers[own + Layer.Any + zone] & half);
    const arms = popcnt((layers[own + Layer.Officers + zone] | layers[own + Layer.Soldiers + zone]) & half);
    const defenders = popcnt(layers[enemy + Layer.Officers + zone] & half);
    cells[end++] = starts[Term.Front] + (zone & 1) * 16 + min(arms, 3) * 4 + min(defenders, 3);
  }
  cells[end++] = starts[Term.Space] + min(points / 3, 11);
  for (let arm = 0; arm < 4; arm++) {
    cells[end++] =
      starts[Term.PalaceAttack] + arm * 5 + min(popcnt(layers[own + arm * Bits.Words + 1] & palace), 4);
  }
  const weak = popcnt(layers[own + Layer.Any + 1] & ~layers[enemy + Layer.Any + 1] & palace);
  cells[end++] =
    starts[Term.WeakPoints] + min(weak, 4) * 4 + min(popcnt(layers[own + Layer.Twice + 1] & palace), 3);
  return end;
}

/** `posts` holds, at `at`, the points from which the officer (horse 0, cannon 1, chariot 2) would check. */
function noteChecks(side: Side, officer: i32, posts: Ints, at: i32, end: i32): i32 {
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
  cells[end] = starts[Term.Checks] + (side === now.side ? 0 : 9) + officer * 3 + min(popcnt(safe), 2);
  return end + 1;
}

/** The piece on `square` shares a file or a rank with `target`. */
function noteAlignment(square: i32, target: i32, start: i32): i32 {
  const piece = squares[square];
  const onRank = square >> 4 === target >> 4 ? 0 : 1;
  const low = min(square, target);
  const step = onRank === 1 ? 16 : 1;
  const distance = abs(square - target) >> (4 * onRank);
  const line =
    onRank === 1 ? lines[Line.Rank + (low & 15)] >> (low >> 4) : lines[Line.File + (low >> 4)] >> (low & 15);
  let between = line & ((1 << distance) - 2);
  const count = popcnt(between);
  const cannon = (piece & 7) === Kind.Cannon;
  const row = ((piece & 7) - Kind.Cannon) * 2 + onRank;
  let end = start;
  if (count <= 3) cells[end++] = starts[Term.Alignment] + row * 4 + count;
  if (cannon && count === 0 && onRank === 0) cells[end++] = starts[Term.HollowCannon] + min(distance - 1, 5);
  if (count !== (cannon ? 2 : 1)) return end;
  for (; between !== 0; between &= between - 1) {
    const screen = squares[low + step * ctz(between)];
    cells[end++] =
      starts[Term.Pinned] + row * 12 + ((screen ^ piece) >> 3) * 6 + min(screen & 7, Kind.Chariot) - 1;
  }
  return end;
}

function noteHome(side: Side, end: i32): void {
  const own = side * Layer.PerSide + 1;
  const enemy = (side ^ Side.Black) * Layer.PerSide + 1;
  const general = lists[(side | Kind.General) << 4];
  const forward = side === Side.Red ? 1 : -1;
  const rank = side === Side.Red ? general & 15 : 9 - (general & 15);
  const central = general >> 4 === 4 ? 1 : 0;
  const free = popcnt(layers[own + Layer.General] & ~layers[own + Layer.Pieces] & ~layers[enemy + Layer.Any]);
  cells[end] = starts[Term.GeneralMoves] + rank * 8 + central * 4 + min(free, 3);

  const file = lines[Line.File + (general >> 4)];
  const ahead = side === Side.Red ? file & (-2 << (general & 15)) : file & ((1 << (general & 15)) - 1);
  const met = (general & 0xf0) | (31 - clz(side === Side.Red ? ahead & -ahead : ahead));
  cells[end + 1] =
    starts[Term.GeneralFile] + central * 3 + (ahead === 0 ? 0 : 1 + ((squares[met] ^ side) >> 3));

  const centre = (4 << 4) | (side === Side.Red ? 1 : 8);
  const heart = squares[centre] === 0 ? 0 : squares[centre] === (side | Kind.Advisor) ? 1 : 2;
  const shield = squares[centre + forward] === (side | Kind.Elephant) ? 1 : 0;
  cells[end + 2] =
    starts[Term.Formation] +
    (rank === 0 ? central : 0) * 18 +
    heart * 6 +
    shield * 3 +
    counts[side | Kind.Advisor];
}

/** The terms about a side's attack on the enemy general, and about its own general's home. */
export function noteGenerals(side: Side, start: i32): i32 {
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
}
