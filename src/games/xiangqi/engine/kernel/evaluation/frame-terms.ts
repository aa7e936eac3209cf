import { counts, lines, lists } from '../board/placement.js';
import { Kind, Line, Side, Term } from '../constants.js';
import { advanceOf, approachCell, cells, inwardOf, squareCell, starts } from './cells.js';
import { Layer, layer, stepsOf } from './control.js';
import { homeHalf, single, sizeOf } from './points.js';

function guardsOf(side: Side): i32 {
  return counts[side | Kind.Advisor] * 3 + counts[side | Kind.Elephant];
}

export function forceOf(side: Side): i32 {
  return counts[side | Kind.Chariot] * 9 + counts[side | Kind.Horse] * 3 + counts[side | Kind.Cannon];
}

function noteMaterial(side: Side, start: i32): i32 {
  const across = sizeOf(v128.andnot(layer(side, Layer.Soldiers), homeHalf(side)));
  const defence = guardsOf(side ^ Side.Black);
  const cannons = counts[side | Kind.Cannon];
  let end = start;
  cells[end++] = starts[Term.Guards] + guardsOf(side);
  cells[end++] = starts[Term.Force] + forceOf(side);
  cells[end++] = starts[Term.Soldiers] + counts[side | Kind.Soldier] * 4 + min(across, 3);
  if (cannons !== 0) cells[end++] = starts[Term.Mounts] + (cannons - 1) * 9 + guardsOf(side);
  for (let arm = 0; arm < 4; arm++) {
    const count = arm === 0 ? across : counts[side | (Kind.Elephant + arm)];
    if (count !== 0) cells[end++] = starts[Term.Matchup] + arm * 18 + (count > 1 ? 9 : 0) + defence;
  }
  return end;
}

/** Whether advisors hold the back and the front corner on a file of the palace, as two bits. */
function corners(side: Side, file: i32): i32 {
  const ranks = lines[(side | Kind.Advisor) * Line.Stride + Line.File + file];
  return side === Side.Red ? (ranks & 1) | (ranks >> 1) : (ranks >> 9) | ((ranks >> 6) & 2);
}

function palaceCell(side: Side): i32 {
  const general = lists[(side | Kind.General) << 4];
  const file = general >> 4;
  const left = corners(side, 3);
  const right = corners(side, 5);
  const flanks = file === 3 || (file === 4 && left >= right) ? left * 4 + right : right * 4 + left;
  const centre = i32(lines[(side | Kind.Advisor) * Line.Stride + Line.File + 4] !== 0);
  return starts[Term.Palace] + (advanceOf(side, general) * 2 + i32(file === 4)) * 32 + flanks * 2 + centre;
}

/** The terms that depend on the frame alone. */
export function noteFrame(side: Side, start: i32): i32 {
  const covered = v128.or(layer(side, Layer.Stepped), stepsOf(side | Kind.Elephant));
  let end = noteMaterial(side, start);
  cells[end++] = squareCell(side, Kind.General, lists[(side | Kind.General) << 4]);
  cells[end++] = palaceCell(side);
  for (let kind = Kind.Soldier; kind <= Kind.Elephant; kind++) {
    for (let slot = counts[side | kind] - 1; slot >= 0; slot--) {
      const square = lists[((side | kind) << 4) | slot];
      cells[end++] = squareCell(side, kind, square);
      if (v128.any_true(v128.and(covered, single(square)))) cells[end++] = starts[Term.Linked] + kind - 1;
      if (kind !== Kind.Soldier) continue;
      const facing = lines[((side ^ Side.Black) | Kind.Soldier) * Line.Stride + Line.File + (square >> 4)];
      const homeCell = starts[Term.HomeSoldier] + inwardOf(square) * 2 + i32(facing !== 0);
      cells[end++] = advanceOf(side, square) < 5 ? homeCell : approachCell(side, 0, square);
    }
  }
  return end;
}
