import { now } from '../board/board.js';
import { Slide } from '../board/geometry.js';
import { counts, lines, lists, squares } from '../board/placement.js';
import { Kind, Line, Side, Term } from '../constants.js';
import { advanceOf, cells, firstAhead, ownerOf, starts } from './cells.js';
import { Layer, layer, layerZone } from './control.js';
import { eyes, homeHalf, leapsOf, palaceOf, sizeOf, slidesOf } from './points.js';

function noteTerritory(side: Side, start: i32): i32 {
  const enemy = side ^ Side.Black;
  const half = homeHalf(enemy);
  const palace = palaceOf(enemy);
  const ranks = i32x4.extract_lane(half, 0);
  let end = start;
  for (let zone = 0; zone < 3; zone++) {
    const arms = popcnt(
      (layerZone(side, Layer.Officers, zone) | layerZone(side, Layer.Soldiers, zone)) & ranks,
    );
    const defenders = popcnt(layerZone(enemy, Layer.Officers, zone) & ranks);
    cells[end++] = starts[Term.Front] + (zone & 1) * 16 + min(arms, 3) * 4 + min(defenders, 3);
  }
  cells[end++] = starts[Term.Space] + min(sizeOf(v128.and(layer(side, Layer.Any), half)) / 3, 11);
  for (let arm = 0; arm < 4; arm++) {
    cells[end++] =
      starts[Term.PalaceAttack] + arm * 5 + min(popcnt(layerZone(side, Layer.Light + arm, 1) & palace), 4);
  }
  const weak = popcnt(layerZone(side, Layer.Any, 1) & ~layerZone(enemy, Layer.Any, 1) & palace);
  cells[end++] =
    starts[Term.WeakPoints] + min(weak, 4) * 4 + min(popcnt(layerZone(side, Layer.Twice, 1) & palace), 3);
  return end;
}

/** `posts` are the points from which the officer (horse 0, cannon 1, chariot 2) could check next move. */
function noteChecks(side: Side, officer: i32, posts: v128, end: i32): i32 {
  const safe = sizeOf(v128.and(posts, layer(side, Layer.HorseSafe + officer)));
  cells[end] = starts[Term.Checks] + (side === now.side ? 0 : 9) + officer * 3 + min(safe, 2);
  return end + i32(v128.any_true(v128.andnot(posts, layer(side, Layer.Pieces))));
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
  const general = lists[(side | Kind.General) << 4];
  const rank = advanceOf(side, general);
  const central = i32(general >> 4 === 4);
  const barred = layerZone(side, Layer.Pieces, 1) | layerZone(side ^ Side.Black, Layer.Any, 1);
  cells[end] =
    starts[Term.GeneralMoves] +
    rank * 8 +
    central * 4 +
    min(popcnt(layerZone(side, Layer.General, 1) & ~barred), 3);
  cells[end + 1] = starts[Term.GeneralFile] + central * 3 + ownerOf(side, firstAhead(side, general));

  const centre = (4 << 4) | (side === Side.Red ? 1 : 8);
  const heart = squares[centre] === 0 ? 0 : squares[centre] === (side | Kind.Advisor) ? 1 : 2;
  const shield = i32(squares[side === Side.Red ? centre + 1 : centre - 1] === (side | Kind.Elephant));
  cells[end + 2] =
    starts[Term.Formation] +
    (rank === 0 ? central : 0) * 18 +
    heart * 6 +
    shield * 3 +
    counts[side | Kind.Advisor];
}

/** The terms about a side's attack on the enemy general, and about its own general's home. */
export function noteGenerals(side: Side, start: i32): i32 {
  const enemy = side ^ Side.Black;
  const target = lists[(enemy | Kind.General) << 4];
  const screened = v128.andnot(slidesOf(target, Slide.Screened), layer(enemy, Layer.Pieces));
  noteHome(side, start);
  let end = noteTerritory(side, start + 3);
  end = noteChecks(side, 0, v128.and(leapsOf(0, target, eyes(target)), layer(side, Layer.Horse)), end);
  end = noteChecks(side, 1, v128.and(screened, layer(side, Layer.CannonMoves)), end);
  end = noteChecks(side, 2, v128.and(slidesOf(target, 0), layer(side, Layer.Chariot)), end);
  for (let kind = Kind.Cannon; kind <= Kind.General; kind++) {
    const own = (side | kind) * Line.Stride;
    for (let ranks = lines[own + Line.File + (target >> 4)]; ranks !== 0; ranks &= ranks - 1) {
      end = noteAlignment((target & 0xf0) | ctz(ranks), target, end);
    }
    for (let files = lines[own + Line.Rank + (target & 15)]; files !== 0; files &= files - 1) {
      end = noteAlignment((ctz(files) << 4) | (target & 15), target, end);
    }
  }
  return end;
}
