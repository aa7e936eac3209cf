import { indexOf, pointAt } from '../../core/grid.js';
import { fail, ok, type Problem, type Result } from '../../core/result.js';
import { excerpt, type Text } from '../../core/text.js';
import { messages } from './messages.js';
import { HEIGHT, type KlotskiState, type Piece, type PieceLetter, pieceAt, WIDTH } from './state.js';

export const LAYOUT_CELLS = 'abcdefghiABCDEFGHI123';

const BLANK = 'h';
const CURSOR = 'i';

function isLetter(cell: string): cell is PieceLetter {
  return cell >= 'a' && cell < BLANK;
}

/** Errors count lines and columns within `rows`. */
export function readLayout(rows: readonly string[]): Result<KlotskiState> {
  const misfit = checkGrid(rows);
  if (misfit) return { ok: false, error: misfit };
  const cells = rows.join('').toLowerCase();
  const pieces: Piece[] = [];
  for (const [index, cell] of [...cells].entries()) {
    const { x, y } = pointAt(index, WIDTH);
    const where = { line: y + 1, column: x + 1 };
    if (isLetter(cell)) {
      const [right, below] = [rows[y][x + 1] === '1', rows[y + 1]?.[x] === '2'];
      const piece = { letter: cell, x, y, width: right ? 2 : 1, height: below ? 2 : 1 };
      const complaint = checkShape(piece, rows[y + 1]?.[x + 1] === '3');
      if (complaint) return fail(complaint, where);
      if (cell === 'a' && cells.indexOf('a') < index) return fail(messages.secondCaoCao, where);
      pieces.push(piece);
    } else if ((cell === '1' || cell === '2' || cell === '3') && pieceAt({ pieces }, { x, y }) < 0) {
      return fail(messages.strayMark[cell], where);
    }
  }
  if (!cells.includes('a')) return fail(messages.noCaoCao);
  const home = [CURSOR, BLANK, 'a'].map((cell) => cells.indexOf(cell)).filter((index) => index >= 0)[0];
  return ok({ pieces, lastMoved: null, steps: 0, home: pointAt(home, WIDTH) });
}

export function layoutRows({ pieces }: Pick<KlotskiState, 'pieces'>): string[] {
  const cells = Array<string>(WIDTH * HEIGHT).fill(BLANK);
  for (const piece of pieces) {
    const corner = indexOf(piece, WIDTH);
    cells[corner] = piece.letter;
    if (piece.width > 1) cells[corner + 1] = '1';
    if (piece.height > 1) cells[corner + WIDTH] = '2';
    if (piece.letter === 'a') cells[corner + WIDTH + 1] = '3';
  }
  return Array.from({ length: HEIGHT }, (_, y) => cells.slice(y * WIDTH, (y + 1) * WIDTH).join(''));
}

function checkGrid(rows: readonly string[]): Problem | null {
  for (const [y, row] of rows.slice(0, HEIGHT).entries()) {
    const cells = [...row.slice(0, 2 * WIDTH)];
    const x = cells.findIndex((cell) => !LAYOUT_CELLS.includes(cell));
    if (x >= 0) return { text: messages.badCell(excerpt(cells[x])), line: y + 1, column: x + 1 };
    if (row.length !== WIDTH) {
      return { text: messages.rowLength(row.length), line: y + 1, column: Math.min(row.length, WIDTH) + 1 };
    }
  }
  if (rows.length === HEIGHT) return null;
  return { text: messages.rowCount(rows.length), line: Math.min(rows.length, HEIGHT + 1) };
}

function checkShape({ letter, width, height }: Piece, cornerMarked: boolean): Text | null {
  const size = width * height;
  if (letter === 'a') return size === 4 && cornerMarked ? null : messages.caoCaoShape;
  if (letter === 'g') return size === 1 ? null : messages.soldierShape;
  return size === 2 ? null : messages.generalShape(letter);
}
