import type { Editor } from '../../core/editor.js';
import { type Point, samePoint } from '../../core/grid.js';
import { BOLD, type Cells, INVERSE, type Rect, type Size } from '../../terminal/cells.js';
import { mix } from '../../terminal/palette.js';
import type { App } from '../app.js';
import { views } from '../boards/index.js';
import type { Picture, Scene } from '../boards/view.js';
import { chrome, type Look } from '../look.js';
import { viewOptions } from '../play/scene.js';

const CURSOR_COLOUR = 0x30e0ff;
const WASH = 0.5;

export interface Marks {
  readonly editing: NonNullable<Scene['editing']>;
  readonly cursorShown: boolean;
  readonly flaw?: Point;
}

/** A draft in the game's own art, with the cursor and the place of its flaw. */
export function drawDraft(
  app: App,
  game: string,
  editor: Editor,
  state: unknown,
  room: Size,
  { editing, cursorShown, flaw }: Marks,
): Picture {
  const { look } = app;
  const control = (cursorShown && editor.controlAt?.(editing.cursor)) || null;
  const still = { last: null, celebration: null, hint: null, viewer: null };
  const scene = {
    ...still,
    state,
    control,
    editing,
    options: viewOptions(app, game),
    zoom: app.settings.zoom,
  };
  const picture = views[game].draw(scene, room, look);
  const cursorArea = cursorShown && !control && areaOf(picture, editing.cursor);
  const flawArea = flaw && areaOf(picture, flaw);
  if (cursorArea) markCursor(picture.cells, cursorArea, look);
  if (flawArea) markFlaw(picture.cells, flawArea, look);
  return picture;
}

/** A wash that leaves the art in view. With too few colours to mix, signs stand at two corners. */
function markCursor(cells: Cells, { x, y, width, height }: Rect, look: Look): void {
  if (look.depth > 1) {
    for (let row = y; row < y + height; row++) {
      for (let at = row * cells.width + x; at < row * cells.width + x + width; at++) {
        cells.fg[at] = mix(cells.fg[at], CURSOR_COLOUR, WASH);
        cells.bg[at] = mix(cells.bg[at], CURSOR_COLOUR, WASH);
      }
    }
    return;
  }
  const { accent, page } = chrome(look);
  const style = { fg: accent, bg: page, attributes: BOLD | INVERSE };
  cells.put(x + width - 1, y + height - 1, '<', style);
  if (width > 2) cells.put(x, y, '>', style);
}

/** At the two corners that the cursor leaves free. */
function markFlaw(cells: Cells, { x, y, width, height }: Rect, look: Look): void {
  const { seal, onSeal } = chrome(look);
  const style = { fg: onSeal, bg: seal, attributes: BOLD | (look.depth === 0 ? INVERSE : 0) };
  cells.put(x, y + height - 1, '!', style);
  if (width > 2) cells.put(x + width - 1, y, '!', style);
}

/** The cells that show a point, if it is in view. */
function areaOf({ cells, pointAt }: Picture, point: Point): Rect | null {
  const shows = (at: number): boolean =>
    samePoint(pointAt(at % cells.width, Math.floor(at / cells.width)), point);
  const first = cells.glyphs.findIndex((_, at) => shows(at));
  if (first < 0) return null;
  const [x, y] = [first % cells.width, Math.floor(first / cells.width)];
  let [width, height] = [1, 1];
  while (samePoint(pointAt(x + width, y), point)) width++;
  while (samePoint(pointAt(x, y + height), point)) height++;
  return { x, y, width, height };
}
