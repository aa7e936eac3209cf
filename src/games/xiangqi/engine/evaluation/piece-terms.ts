import type { Board } from '../board/board.js';
import { Kind, Line, Side } from '../board/layout.js';
import { Bits, bitboards } from './bitboards.js';
import { type Control, Layer } from './control.js';
import { TERM_STARTS } from './terms.js';

/** Appends to `cells`, from `start`, the cells that apply to a side, and returns the new end. */
export type Noter = (side: Side, start: number) => number;

/** The terms about single pieces. An index is built from the term's shape in terms.ts. */
export function createPieceTerms(board: Board, control: Control, cells: Uint16Array): Noter {
  const { squares, lines, counts, lists, now } = board;
  const { layers, ranges, legs, size } = control;
  const { zones, bits } = bitboards;
  const {
    square: onSquare,
    safety,
    approach,
    homeSoldier,
    horseMoves,
    horseLegs,
    sliderMoves,
    sliderFile,
  } = TERM_STARTS;

  function cheapest(layer: number, bit: number): number {
    return (((layers[layer + Layer.High] >> bit) & 1) << 1) | ((layers[layer + Layer.Low] >> bit) & 1);
  }

  function safeMoves(square: number, safe: number, ranks: number): number {
    const at = square * Bits.Words;
    return (
      size(ranges[at] & layers[safe] & ranks) +
      size(ranges[at + 1] & layers[safe + 1] & ranks) +
      size(ranges[at + 2] & layers[safe + 2] & ranks)
    );
  }

  function noteHorse(side: Side, square: number, end: number): void {
    const safe = side * Layer.PerSide + Layer.HorseSafe;
    const rank = square & 15;
    const ahead = side === Side.Red ? 1024 - (2 << rank) : (1 << rank) - 1;
    const blocked = legs(square);
    const front = side === Side.Red ? 2 : 0;
    cells[end] =
      horseMoves + safeMoves(square, safe, -1) * 5 + safeMoves(square, safe, Math.imul(ahead, Bits.Files));
    cells[end + 1] =
      horseLegs +
      ((blocked >> front) & 1) * 6 +
      (((blocked >> 1) & 1) + (blocked >> 3)) * 2 +
      ((blocked >> (2 - front)) & 1);
  }

  function noteSlider(side: Side, chariot: number, square: number, end: number): void {
    const rank = square & 15;
    const file = lines[Line.File + (square >> 4)];
    const ahead = side === Side.Red ? file & (-2 << rank) : file & ((1 << rank) - 1);
    const met = 31 - Math.clz32(side === Side.Red ? ahead & -ahead : ahead);
    const owner = ahead === 0 ? 0 : 1 + ((squares[(square & 0xf0) | met] ^ side) >> 3);
    const distance = ahead === 0 ? 0 : Math.min(Math.abs(met - rank) - 1, 5);
    cells[end] =
      sliderMoves +
      chariot * 18 +
      safeMoves(square, side * Layer.PerSide + Layer.CannonSafe + chariot * Bits.Words, -1);
    cells[end + 1] = sliderFile + chariot * 18 + owner * 6 + distance;
  }

  return (side, start) => {
    const enemy = side ^ Side.Black;
    const target = lists[(enemy | Kind.General) << 4];
    const targetRank = side === Side.Red ? target & 15 : 9 - (target & 15);
    const waiting = side === now.side ? 0 : 6;
    let end = start;
    for (let kind = Kind.Soldier; kind <= Kind.General; kind++) {
      for (let slot = counts[side | kind] - 1; slot >= 0; slot--) {
        const square = lists[((side | kind) << 4) | slot];
        const file = square >> 4;
        const inward = 4 - Math.abs(file - 4);
        const rank = side === Side.Red ? square & 15 : 9 - (square & 15);
        cells[end++] = onSquare + (kind - 1) * 50 + inward * 10 + rank;
        if (kind === Kind.General) break;
        const attacker = cheapest(enemy * Layer.PerSide + zones[square], bits[square]);
        const defender = cheapest(side * Layer.PerSide + zones[square], bits[square]);
        cells[end++] = safety + (waiting + kind - 1) * 16 + attacker * 4 + defender;

        if (kind === Kind.Soldier && rank < 5) {
          const facing = lines[(enemy | Kind.Soldier) * Line.Stride + Line.File + file];
          cells[end++] = homeSoldier + inward * 2 + (facing === 0 ? 0 : 1);
        } else if (kind === Kind.Soldier || kind >= Kind.Horse) {
          const arm = Math.max(kind - Kind.Elephant, 0);
          cells[end++] =
            approach + arm * 48 + Math.abs(file - (target >> 4)) * 8 + Math.min(targetRank - rank + 2, 7);
          if (kind === Kind.Soldier) continue;
          if (kind === Kind.Horse) noteHorse(side, square, end);
          else noteSlider(side, kind - Kind.Cannon, square, end);
          end += 2;
        }
      }
    }
    return end;
  };
}
