import { type Draft, type Editor, flawOf, rowsOfDraft } from '../../core/editor.js';
import { clamp, type Point, pointAt } from '../../core/grid.js';
import { ok } from '../../core/result.js';
import { messages } from './editor-messages.js';
import { layoutRows, readLayout } from './layout.js';
import { messages as game } from './messages.js';
import { cellName } from './moves.js';
import {
  covers,
  HEIGHT,
  type KlotskiControl,
  type KlotskiState,
  type Piece,
  type PieceLetter,
  WIDTH,
} from './state.js';

/** Each brush's shape, and the letters that it gives out in turn. Guan Yu is the one who lies flat. */
const SHAPES: Readonly<Record<string, { width: number; height: number; letters: string }>> = {
  'cao-cao': { width: 2, height: 2, letters: 'a' },
  upright: { width: 1, height: 2, letters: 'fcbed' },
  flat: { width: 2, height: 1, letters: 'debcf' },
  soldier: { width: 1, height: 1, letters: 'g' },
};

const HOME: Point = { x: 1, y: 2 };

function draftOf({ pieces }: Pick<KlotskiState, 'pieces'>): Draft {
  return { width: WIDTH, height: HEIGHT, cells: layoutRows({ pieces }).join(''), options: {} };
}

function piecesOf(draft: Draft): Piece[] {
  const rows = rowsOfDraft(draft);
  return [...draft.cells.matchAll(/[a-g]/g)].map(({ 0: letter, index }) => {
    const { x, y } = pointAt(index, WIDTH);
    const [width, height] = [rows[y][x + 1] === '1' ? 2 : 1, rows[y + 1]?.[x] === '2' ? 2 : 1];
    return { letter: letter as PieceLetter, x, y, width, height };
  });
}

function brushAt(draft: Draft, at: Point): string | null {
  const piece = piecesOf(draft).find((each) => covers(each, at));
  const shape = Object.entries(SHAPES).find(
    ([, { width, height }]) => width === piece?.width && height === piece.height,
  );
  return shape?.[0] ?? null;
}

function overlap(a: Omit<Piece, 'letter'>, b: Piece): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/** The piece goes where it covers the point and displaces the fewest others. */
function place(draft: Draft, at: Point, brush: string): Draft {
  const { width, height, letters } = SHAPES[brush];
  const others = piecesOf(draft).filter(({ letter }) => letter !== 'a' || letters !== 'a');
  const places = Array.from({ length: width * height }, (_, index) => {
    const back = pointAt(index, width);
    const [x, y] = [clamp(at.x - back.x, 0, WIDTH - width), clamp(at.y - back.y, 0, HEIGHT - height)];
    const area = { x, y, width, height };
    return { area, kept: others.filter((piece) => !overlap(area, piece)) };
  });
  const [{ area, kept }] = places.sort((a, b) => b.kept.length - a.kept.length);
  const unused = [...letters].find((letter) => kept.every((piece) => piece.letter !== letter));
  return draftOf({ pieces: [...kept, { ...area, letter: (unused ?? letters[0]) as PieceLetter }] });
}

export const editor: Editor<KlotskiState, KlotskiControl> = {
  cells: 'abcdefgh123',
  blank: draftOf({ pieces: [] }),
  brushes: [
    { id: 'cao-cao', label: game.pieces.a },
    { id: 'upright', label: messages.general, variant: messages.upright },
    { id: 'flat', label: messages.general, variant: messages.flat },
    { id: 'soldier', label: game.pieces.g },
  ],
  strokes: false,
  settings: [],
  help: messages.help,
  draftOf,
  nameOf: (_, at) => cellName(at),
  brushAt,
  paint: (draft, at, brush) => ok(brushAt(draft, at) === brush ? draft : place(draft, at, brush)),
  erase: (draft, at) => draftOf({ pieces: piecesOf(draft).filter((piece) => !covers(piece, at)) }),
  check(draft) {
    if (!draft.cells.includes('a')) return { text: messages.noCaoCao };
    const rows = rowsOfDraft(draft);
    const state = readLayout(rows);
    return state.ok ? { position: rows.join('/') } : flawOf(state.error);
  },
  sketch: (draft) => ({ pieces: piecesOf(draft), lastMoved: null, steps: 0, home: HOME }),
  controlAt: (cursor) => ({ cursor, selection: null }),
};
