import { type Direction, pointAt } from '../../core/grid.js';
import { expandRuns } from '../../core/lurd.js';
import { fail, ok, type Problem, type Result } from '../../core/result.js';
import { excerpt } from '../../core/text.js';
import { messages } from './messages.js';
import { FLOOR, GOAL, OUTSIDE, type SokobanState, WALL } from './state.js';

export const MAX_SIDE = 255;
const MAX_BOXES = 2000;

/** The characters of a digit map. */
export const DIGIT_CELLS = '0123456789+';
const DIGITS_AS_XSB = ' # $.@@@@*+';
const XSB_CELLS = '#$.*@+ -_pPbB';
const PLAIN_XSB = '#$.*@+   @+$*';
const FIRST_KEEPER_DIGIT = 5;
export const FACINGS: readonly Direction[] = ['down', 'left', 'right', 'up'];

/** Plain XSB characters, row by row. */
interface Grid {
  readonly cells: string;
  readonly width: number;
  readonly height: number;
}

/** A grid cropped to what is drawn. `left` and `top` place it in the rows that it came from. */
interface Sketch extends Grid {
  readonly left: number;
  readonly top: number;
}

/** Digit rows joined by `/`, or XSB rows joined by `|`, which may have run lengths. */
export function readPosition(position: string): Result<SokobanState> {
  if (!position.includes('#')) return readDigits(position.trim().split(/\r?\n|[/|]/, MAX_SIDE + 1));
  const expanded = expandRuns(position, 2 * MAX_SIDE * MAX_SIDE);
  return expanded.ok ? readXsb(expanded.value.split(/\r?\n|[/|]/)) : expanded;
}

/** Errors count lines and columns within `rows`. Empty margins are cropped. */
export function readDigits(rows: readonly string[]): Result<SokobanState> {
  const plain = translate(rows, DIGIT_CELLS, DIGITS_AS_XSB, messages.badDigit);
  if (!plain.ok) return plain;
  const keeper = Number(/[5-8]/.exec(rows.join(''))?.[0] ?? FIRST_KEEPER_DIGIT);
  return build(crop(plain.value), FACINGS[keeper - FIRST_KEEPER_DIGIT]);
}

/** As `readDigits`, for XSB rows whose run lengths are already written out. */
export function readXsb(rows: readonly string[]): Result<SokobanState> {
  const plain = translate(rows, XSB_CELLS, PLAIN_XSB, messages.badXsb);
  return plain.ok ? build(crop(plain.value), 'down') : plain;
}

export function writePosition(state: SokobanState): string {
  return xsbRows(state)
    .map((row) => row.trimEnd())
    .join('|');
}

/** Every row is as wide as the level. */
export function xsbRows(state: SokobanState): string[] {
  return rowsOf(xsbCells(state), state.warehouse.width);
}

export function digitRows(state: SokobanState): string[] {
  const { tiles, width } = state.warehouse;
  const digits = xsbCells(state).map((character, cell) => {
    if (character === '@') return String(FIRST_KEEPER_DIGIT + FACINGS.indexOf(state.facing));
    return character === ' ' && tiles[cell] === FLOOR ? '2' : DIGIT_CELLS[DIGITS_AS_XSB.indexOf(character)];
  });
  return rowsOf(digits, width);
}

function xsbCells({ warehouse: { tiles, decoration }, boxes, keeper }: SokobanState): string[] {
  const cells = Array.from(tiles, (tile): string => (tile === WALL ? '#' : tile === GOAL ? '.' : ' '));
  for (const [cell, character] of decoration) cells[cell] = character;
  for (const box of boxes) cells[box] = tiles[box] === GOAL ? '*' : '$';
  cells[keeper] = tiles[keeper] === GOAL ? '+' : '@';
  return cells;
}

function rowsOf(cells: readonly string[], width: number): string[] {
  return Array.from({ length: cells.length / width }, (_, y) =>
    cells.slice(y * width, (y + 1) * width).join(''),
  );
}

function translate(
  rows: readonly string[],
  from: string,
  to: string,
  complain: typeof messages.badXsb,
): Result<string[]> {
  if (rows.length > MAX_SIDE) return fail(messages.tooLarge(MAX_SIDE), { line: MAX_SIDE + 1 });
  const plain: string[] = [];
  for (const [y, untrimmed] of rows.entries()) {
    const row = untrimmed.trimEnd();
    if (row.length > MAX_SIDE)
      return fail(messages.tooLarge(MAX_SIDE), { line: y + 1, column: MAX_SIDE + 1 });
    const cells = [...row];
    const x = cells.findIndex((cell) => !from.includes(cell));
    if (x >= 0) return fail(complain(excerpt(cells[x])), { line: y + 1, column: x + 1 });
    plain.push(
      cells
        .map((cell) => to[from.indexOf(cell)])
        .join('')
        .trimEnd(),
    );
  }
  return ok(plain);
}

function crop(rows: readonly string[]): Sketch {
  const top = rows.findIndex(Boolean);
  const drawn = rows.slice(top, rows.findLastIndex(Boolean) + 1);
  const left = Math.min(MAX_SIDE, ...drawn.filter(Boolean).map((row) => row.search(/\S/)));
  const width = Math.max(0, ...drawn.map((row) => row.length - left));
  const cells = drawn.map((row) => row.slice(left).padEnd(width)).join('');
  return { cells, width, height: drawn.length, left, top };
}

function build(sketch: Sketch, facing: Direction): Result<SokobanState> {
  const { cells, width, height } = sketch;
  const all = Array.from(cells, (_, cell) => cell);
  const holding = (among: readonly number[], characters: string): number[] =>
    among.filter((cell) => characters.includes(cells[cell]));

  const [keeper, second] = holding(all, '@+');
  if (keeper === undefined) return fail(messages.noKeeper);
  if (second !== undefined) return fail(messages.secondKeeper, placeOf(sketch, second));
  const room = flood(sketch, [keeper]);
  const gap = [...room].find((cell) => onEdge(sketch, cell));
  if (gap !== undefined) return fail(messages.notEnclosed, placeOf(sketch, gap));

  // A box or goal that is walled in counts if that evens the numbers: the level is then valid, but unsolvable.
  const outdoors = outdoorsOf(sketch);
  const indoors = all.filter((cell) => room.has(cell) || (!outdoors.has(cell) && '$.'.includes(cells[cell])));
  const even = holding(indoors, '$').length === holding(indoors, '.+').length;
  const inPlay = even ? indoors : indoors.filter((cell) => room.has(cell));
  const [boxes, goals] = [holding(inPlay, '$*'), holding(inPlay, '.*+')];
  if (boxes.length !== goals.length) return fail(messages.unbalanced(boxes.length, goals.length));
  if (boxes.length === 0) return fail(messages.noBoxes);
  if (boxes.length > MAX_BOXES) return fail(messages.tooManyBoxes(MAX_BOXES));

  const tiles = Uint8Array.from(cells, (character) => (character === '#' ? WALL : OUTSIDE));
  for (const cell of inPlay) tiles[cell] = FLOOR;
  for (const cell of goals) tiles[cell] = GOAL;
  const spare = holding(all, '$.*').filter((cell) => tiles[cell] === OUTSIDE);
  const decoration = new Map(spare.map((cell) => [cell, cells[cell]]));
  const warehouse = { width, height, tiles, goals, decoration };
  return ok({ warehouse, boxes, keeper, facing, pushes: 0, placed: holding(boxes, '*').length });
}

/** The cells that no wall parts from the edge. */
export function outdoorsOf(grid: Grid): Set<number> {
  const open = [...grid.cells.matchAll(/[^#]/g)].map(({ index }) => index);
  return flood(
    grid,
    open.filter((cell) => onEdge(grid, cell)),
  );
}

/** The cells that no wall parts from `sources`, nearest first. */
function flood({ cells, width }: Grid, sources: readonly number[]): Set<number> {
  const reached = new Set(sources);
  for (const cell of reached) {
    const x = cell % width;
    for (const next of [cell - width, cell + width, x > 0 ? cell - 1 : -1, x < width - 1 ? cell + 1 : -1]) {
      if (next >= 0 && next < cells.length && cells[next] !== '#') reached.add(next);
    }
  }
  return reached;
}

export function onEdge({ width, height }: Grid, cell: number): boolean {
  const { x, y } = pointAt(cell, width);
  return x === 0 || y === 0 || x === width - 1 || y === height - 1;
}

function placeOf({ width, left, top }: Sketch, cell: number): Omit<Problem, 'text'> {
  const { x, y } = pointAt(cell, width);
  return { line: top + y + 1, column: left + x + 1 };
}
