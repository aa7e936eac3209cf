import { type Point, pointAt, samePoint, step } from '../../../core/grid.js';
import { readSlide } from '../../../games/klotski/moves.js';
import {
  covers,
  HEIGHT,
  type KlotskiControl,
  type KlotskiState,
  type Piece,
  pieceAt,
  WIDTH,
} from '../../../games/klotski/state.js';
import { BOLD, INVERSE, type Rect } from '../../../terminal/cells.js';
import { Easel } from '../easel.js';
import { ARROWS, drawCorners, drawFrame, eased, FRAMES } from '../marks.js';
import { messages } from '../messages.js';
import type { BoardView, Scene } from '../view.js';
import { finish, largestFitting, squareUnder, windowOn } from '../viewport.js';
import { klotskiColours } from './colours.js';
import { edgesOf, faceOf, type Layout, layoutsFor, SMALLEST } from './layout.js';
import { drawInscription, drawTile } from './tiles.js';
import { drawExit, drawTray } from './tray.js';

type KlotskiScene = Scene<KlotskiState, KlotskiControl>;

const SLIDE_MS = { least: 60, perStep: 50, most: 320 };
const ONE_CELL = { width: 1, height: 1 };
const CELLS = Array.from({ length: WIDTH * HEIGHT }, (_, index) => pointAt(index, WIDTH));

export const klotskiView: BoardView<KlotskiState, KlotskiControl> = {
  options: [],
  keys: [
    { keys: messages.keys.arrows, action: messages.actions.point },
    { keys: messages.keys.fire, action: messages.actions.pickAndMove },
    { keys: messages.keys.shiftArrows, action: messages.actions.slide },
  ],

  minimum: () => SMALLEST,

  animationMs(before, move) {
    const slide = readSlide(before, move);
    return slide.ok
      ? Math.min(SLIDE_MS.most, SLIDE_MS.least + SLIDE_MS.perStep * slide.value.path.length)
      : 0;
  },

  draw(scene, room, look) {
    const { state, control } = scene;
    const layout = largestFitting(layoutsFor(room, look), room, scene.zoom);
    const focus = faceOf(layout, {
      ...(control?.selection?.target ?? control?.cursor ?? state.home),
      ...ONE_CELL,
    });
    const easel = new Easel(windowOn(layout, room, focus, state.home), look);
    const pieces = piecesInMotion(scene);
    drawTray(easel, layout);
    for (const piece of pieces) drawTile(easel, layout, faceOf(layout, piece), piece.letter);
    if (control && scene.celebration === null) drawControl(easel, layout, state, pieces, control);
    for (const piece of pieces) drawInscription(easel, faceOf(layout, piece), piece.letter);
    if (scene.hint) drawHint(easel, layout, state, scene.hint);
    drawExit(easel, layout);
    const count = { width: WIDTH, height: HEIGHT };
    return finish(easel, layout, scene, (x, y) => squareUnder(x, y, layout.origin, layout.unit, count));
  },
};

/** The pieces, with the one that is sliding part of the way along its path. */
function piecesInMotion({ state, last }: KlotskiScene): readonly Piece[] {
  if (!last || last.progress >= 1) return state.pieces;
  const slide = readSlide(last.before, last.move);
  if (!slide.ok) return state.pieces;
  const { piece, path } = slide.value;
  const travelled = eased(last.progress) * path.length;
  const whole = Math.min(Math.floor(travelled), path.length - 1);
  const from = path.slice(0, whole).reduce<Point>(step, last.before.pieces[piece]);
  const to = step(from, path[whole]);
  const share = travelled - whole;
  const at = { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
  return state.pieces.with(piece, { ...state.pieces[piece], ...at });
}

function drawControl(
  easel: Easel,
  layout: Layout,
  state: KlotskiState,
  pieces: readonly Piece[],
  { cursor, selection }: KlotskiControl,
): void {
  const colours = klotskiColours(easel.look);
  const { ascii, depth } = easel.look;
  if (!selection) {
    const face = faceOf(layout, pieces[pieceAt(state, cursor)] ?? { ...cursor, ...ONE_CELL });
    const style = { fg: colours.cursor, attributes: BOLD | (depth === 0 ? INVERSE : 0) };
    for (const inset of [1, 0]) {
      const ends = { ...face, x: face.x + inset, width: face.width - 2 * inset };
      drawCorners(easel, ends, ascii ? '@@@@' : inset ? '━━━━' : FRAMES.heavy, style);
    }
    return;
  }
  const piece = pieces[selection.piece];
  for (const blank of blanksUnder(state, piece, selection.destinations)) {
    markCell(easel, faceOf(layout, { ...blank, ...ONE_CELL }), '•', colours.selected);
  }
  const ground = { bg: colours.tray, attributes: BOLD };
  drawFrame(easel, edgesOf(layout, piece), FRAMES.double, { ...ground, fg: colours.selected });
  if (samePoint(selection.target, piece)) return;
  const target = edgesOf(layout, { ...piece, x: selection.target.x, y: selection.target.y });
  drawFrame(easel, target, ascii ? 'xxxxxx' : FRAMES.dashed, { ...ground, fg: colours.target });
}

/** The blank cells that the piece would cover in any of those places. */
function blanksUnder(state: KlotskiState, piece: Piece, places: readonly Point[]): Point[] {
  return CELLS.filter(
    (cell) => pieceAt(state, cell) < 0 && places.some(({ x, y }) => covers({ ...piece, x, y }, cell)),
  );
}

function markCell(easel: Easel, { x, y, width, height }: Rect, glyph: string, fg: number): void {
  easel.centre(x, width, y + (height >> 1), glyph.repeat(2 - (width % 2)), { fg, attributes: BOLD });
}

/** Arrows on the edge by which the piece sets out, and stars where it ends. */
function drawHint(easel: Easel, layout: Layout, state: KlotskiState, hint: string): void {
  const slide = readSlide(state, hint);
  if (!slide.ok) return;
  const { gate, tray } = klotskiColours(easel.look);
  const piece = state.pieces[slide.value.piece];
  const [direction] = slide.value.path;
  const { x, y, width, height } = faceOf(layout, piece);
  const style = { fg: tray, bg: gate, attributes: BOLD };
  if (direction === 'up' || direction === 'down') {
    const arrows = ARROWS[direction].repeat(4 - (width % 2));
    easel.centre(x, width, direction === 'up' ? y : y + height - 1, arrows, style);
  } else {
    const edge = {
      x: direction === 'left' ? x : x + width - 1,
      y: y + (height >> 1) - 1,
      width: 1,
      height: 3,
    };
    easel.fill(edge, ARROWS[direction], style);
  }
  for (const blank of blanksUnder(state, piece, [slide.value.to])) {
    markCell(easel, faceOf(layout, { ...blank, ...ONE_CELL }), '★', gate);
  }
}
