import { clamp, type Point } from '../../core/grid.js';
import type { Size } from '../../terminal/cells.js';
import type { App } from '../app.js';
import type { Picture } from '../boards/view.js';
import { packHints } from '../kit/hints.js';
import { BLANK, type Line, linesPane, section } from '../kit/lines.js';
import { type Body, CHROME_ROWS, type KeyHint } from '../kit/page.js';
import { messages } from '../messages.js';

const PANEL = { narrowest: 26, widest: 38, shortest: 21, tallest: 40 };
/** Between the board and the panel, and after the panel. */
const MARGINS = 2;
/** Below this a board that scrolls is better off without the panel. */
const NARROWEST_BOARD = 30;
/** The panel's own lines come before its keys. */
const FEWEST_PANEL_LINES = 7;

export interface BoardLayout {
  /** The least room that the board needs. */
  readonly minimum: Size;
  draw(room: Size): Picture;
  click?(point: Point): void;
  /** The panel above its keys. */
  lines(room: Size): readonly Line[];
  readonly keys: readonly KeyHint[];
  /** Rows to keep free at the foot of the panel, in place of the keys. */
  readonly reserved?: number;
}

/** The terminal that a board of this size needs. */
export function terminalFor(board: Size): Size {
  return { width: board.width, height: board.height + CHROME_ROWS };
}

/** 0 where the terminal is too narrow for a panel. */
export function panelWidth({ room }: App, minimum: Size): number {
  const width = clamp(PANEL.narrowest + Math.floor((room.width - 80) / 5), PANEL.narrowest, PANEL.widest);
  return room.width - width - MARGINS >= Math.max(minimum.width, NARROWEST_BOARD) ? width : 0;
}

export function boardRoom(app: App, minimum: Size): Size {
  const panel = panelWidth(app, minimum);
  return { width: app.room.width - (panel && panel + MARGINS), height: app.room.height };
}

/** The board and the panel beside it, centred together, with the panel's bottom right corner. */
export function boardBody(
  app: App,
  layout: BoardLayout,
): { body: Body; corner: { right: number; bottom: number } } {
  const { room } = app;
  const width = panelWidth(app, layout.minimum);
  const picture = layout.draw(boardRoom(app, layout.minimum));
  const { cells } = picture;
  const gap = width && clamp(room.width - cells.width - width - MARGINS, 0, 3);
  const board = {
    width: cells.width + gap,
    height: cells.height,
    paint: () => cells,
    click(x: number, y: number): void {
      const point = x < cells.width ? picture.pointAt(x, y) : null;
      if (point) layout.click?.(point);
    },
  };
  const height = Math.min(room.height, clamp(cells.height, PANEL.shortest, PANEL.tallest));
  const rows = layout.reserved
    ? []
    : packHints(layout.keys, width).slice(0, Math.max(0, height - FEWEST_PANEL_LINES));
  const size = { width, height: height - rows.length };
  const free = Math.max(0, size.height - (layout.reserved ?? 1));
  const lines = width ? layout.lines({ width, height: free }).slice(0, free) : [];
  const filler = Array<Line>(free - lines.length).fill(BLANK);
  const heading = rows.length > 0 ? [section(app.t(messages.keys))] : [];
  const panel = width ? linesPane([...lines, ...filler, ...heading], size, app.look) : null;
  const whole = board.width + (width && width + MARGINS);
  const corner = {
    right: width ? Math.round((room.width + whole) / 2) - 1 : room.width,
    bottom: 1 + Math.round((room.height + height) / 2),
  };
  return { body: { kind: 'board', board, panel, keys: rows.flat() }, corner };
}
