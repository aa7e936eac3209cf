import { now } from '../board/board.js';
import { counts, lines, lists, squares } from '../board/placement.js';
import { Kind, Line, Side, Term } from '../constants.js';
import { Bits, bits, zones } from './bitboards.js';
import { cells, starts } from './cells.js';
import { Layer, layers, legs, ranges } from './control.js';

function cheapest(layer: i32, bit: i32): i32 {
  return (((layers[layer + Layer.High] >> bit) & 1) << 1) | ((layers[layer + Layer.Low] >> bit) & 1);
}

function safeMoves(square: i32, safe: i32, ranks: i32): i32 {
  const at = square * Bits.Words;
  return (
    popcnt(ranges[at] & layers[safe] & ranks) +
    popcnt(ranges[at + 1] & layers[safe + 1] & ranks) +
    popcnt(ranges[at + 2] & layers[safe + 2] & ranks)
  );
}

function noteHorse(side: Side, square: i32, end: i32): void {
  const safe = side * Layer.PerSide + Layer.HorseSafe;
  const rank = square & 15;
  const ahead = side === Side.Red ? 1024 - (2 << rank) : (1 << rank) - 1;
  const blocked = legs(square);
  const forwards = side === Side.Red ? 2 : 0;
  cells[end] =
    starts[Term.HorseMoves] + safeMoves(square, safe, -1) * 5 + safeMoves(square, safe, ahead * Bits.Files);
  cells[end + 1] =
    starts[Term.HorseLegs] +
    ((blocked >> forwards) & 1) * 6 +
    (((blocked >> 1) & 1) + (blocked >> 3)) * 2 +
    ((blocked >> (2 - forwards)) & 1);
}

function noteSlider(side: Side, chariot: i32, square: i32, end: i32): void {
  const rank = square & 15;
  const file = lines[Line.File + (square >> 4)];
  const ahead = side === Side.Red ? file & (-2 << rank) : file & ((1 << rank) - 1);
  const met = 31 - clz(side === Side.Red ? ahead & -ahead : ahead);
  const owner = ahead === 0 ? 0 : 1 + ((squares[(square & 0xf0) | met] ^ side) >> 3);
  const distance = ahead === 0 ? 0 : min(abs(met - rank) - 1, 5);
  cells[end] =
    starts[Term.SliderMoves] +
    chariot * 18 +
    safeMoves(square, side * Layer.PerSide + Layer.CannonSafe + chariot * Bits.Words, -1);
  cells[end + 1] = starts[Term.SliderFile] + chariot * 18 + owner * 6 + distance;
}

/** The terms about single pieces. */
export function notePieces(side: Side, start: i32): i32 {
  const enemy = side ^ Side.Black;
  const target = lists[(enemy | Kind.General) << 4];
  const targetRank = side === Side.Red ? target & 15 : 9 - (target & 15);
  const waiting = side === now.side ? 0 : 6;
  let end = start;
  for (let kind = Kind.Soldier; kind <= Kind.General; kind++) {
    for (let slot = counts[side | kind] - 1; slot >= 0; slot--) {
      const square = lists[((side | kind) << 4) | slot];
      const file = square >> 4;
      const inward = 4 - abs(file - 4);
      const rank = side === Side.Red ? square & 15 : 9 - (square & 15);
      cells[end++] = starts[Term.Square] + (kind - 1) * 50 + inward * 10 + rank;
      if (kind === Kind.General) break;
      const attacker = cheapest(enemy * Layer.PerSide + zones[square], bits[square]);
      const defender = cheapest(side * Layer.PerSide + zones[square], bits[square]);
      cells[end++] = starts[Term.Safety] + (waiting + kind - 1) * 16 + attacker * 4 + defender;

      if (kind === Kind.Soldier && rank < 5) {
        const facing = lines[(enemy | Kind.Soldier) * Line.Stride + Line.File + file];
        cells[end++] = starts[Term.HomeSoldier] + inward * 2 + (facing === 0 ? 0 : 1);
      } else if (kind === Kind.Soldier || kind >= Kind.Horse) {
        const arm = max(kind - Kind.Elephant, 0);
        cells[end++] =
          starts[Term.Approach] + arm * 48 + abs(file - (target >> 4)) * 8 + min(targetRank - rank + 2, 7);
        if (kind === Kind.Soldier) continue;
        if (kind === Kind.Horse) noteHorse(side, square, end);
        else noteSlider(side, kind - Kind.Cannon, square, end);
        end += 2;
      }
    }
  }
  return end;
}
