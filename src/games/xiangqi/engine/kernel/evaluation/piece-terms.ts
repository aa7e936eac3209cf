import { vectorAt } from '../../../../../core/kernel/arrays.js';
import { now } from '../board/board.js';
import { counts, lists, squares } from '../board/placement.js';
import { Kind, Side, Term } from '../constants.js';
import { approachCell, cells, firstAhead, ownerOf, squareCell, starts } from './cells.js';
import { Layer, layer, layerZone, ranges } from './control.js';
import { bits, legs, onRanks, sizeOf, squareIn, zones } from './points.js';

function cheapest(side: Side, square: i32): i32 {
  const zone = zones[square];
  const bit = bits[square];
  return (
    (((layerZone(side, Layer.High, zone) >> bit) & 1) << 1) | ((layerZone(side, Layer.Low, zone) >> bit) & 1)
  );
}

function safetyCell(side: Side, kind: Kind, square: i32): i32 {
  const row = (side === now.side ? 0 : 6) + kind - 1;
  return starts[Term.Safety] + row * 16 + cheapest(side ^ Side.Black, square) * 4 + cheapest(side, square);
}

function noteHorse(side: Side, square: i32, end: i32): void {
  const safe = v128.and(vectorAt(ranges, square), layer(side, Layer.HorseSafe));
  const ahead = onRanks(side === Side.Red ? 1024 - (2 << (square & 15)) : (1 << (square & 15)) - 1);
  const blocked = legs(square);
  const front = side === Side.Red ? 2 : 0;
  cells[end] = starts[Term.HorseMoves] + sizeOf(safe) * 5 + sizeOf(v128.and(safe, ahead));
  cells[end + 1] =
    starts[Term.HorseLegs] +
    ((blocked >> front) & 1) * 6 +
    popcnt(blocked & 10) * 2 +
    ((blocked >> (2 - front)) & 1);
}

/** `slider` is 0 for a cannon and 1 for a chariot. */
function noteSlider(side: Side, slider: i32, square: i32, end: i32): void {
  const safe = v128.and(vectorAt(ranges, square), layer(side, Layer.CannonSafe + slider));
  const met = firstAhead(side, square);
  cells[end] = starts[Term.SliderMoves] + slider * 18 + sizeOf(safe);
  cells[end + 1] =
    starts[Term.SliderFile] +
    slider * 18 +
    ownerOf(side, met) * 6 +
    (met < 0 ? 0 : min(abs(met - square) - 1, 5));
}

/** The terms about horses, cannons and chariots, and about lesser pieces under attack. */
export function notePieces(side: Side, start: i32): i32 {
  let end = start;
  for (let kind = Kind.Horse; kind <= Kind.Chariot; kind++) {
    for (let slot = counts[side | kind] - 1; slot >= 0; slot--) {
      const square = lists[((side | kind) << 4) | slot];
      cells[end] = squareCell(side, kind, square);
      cells[end + 1] = safetyCell(side, kind, square);
      cells[end + 2] = approachCell(side, kind - Kind.Elephant, square);
      if (kind === Kind.Horse) noteHorse(side, square, end + 3);
      else noteSlider(side, kind - Kind.Cannon, square, end + 3);
      end += 5;
    }
  }
  const enemy = side ^ Side.Black;
  const watched = v128.or(layer(enemy, Layer.High), layer(enemy, Layer.Low));
  const attacked = v128.and(v128.or(layer(side, Layer.Guards), layer(side, Layer.Soldiers)), watched);
  for (
    let left = i64x2.extract_lane(attacked, 0), right = i64x2.extract_lane(attacked, 1);
    (left | right) !== 0;
  ) {
    const place = i32(left !== 0 ? ctz(left) : 64 + ctz(right));
    const square = squareIn(place >> 5, place & 31);
    cells[end++] = safetyCell(side, squares[square] & 7, square);
    if (left !== 0) left &= left - 1;
    else right &= right - 1;
  }
  return end;
}
