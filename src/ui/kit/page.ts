import type { Cells, Size } from '../../terminal/cells.js';
import type { Look } from '../look.js';

/*
 * What a screen shows, described afresh for every frame. The plain data is laid out by Ink, which is slow, so
 * that happens only when the data changes. Whatever changes with every key stands behind a function, and is
 * drawn on a canvas.
 */

export type Paint = (size: Size) => Cells;

/** At a cell of the thing clicked. */
export type Click = (x: number, y: number) => void;

export interface KeyHint {
  readonly keys: string;
  readonly label: string;
  readonly click?: Click;
}

export interface Row {
  readonly kind: 'item' | 'setting' | 'heading';
  readonly label: string;
  readonly value: string;
  readonly selected: boolean;
  /** `step` is -1 or 1 on a setting's arrows, and 0 elsewhere. */
  readonly click: (step: number) => void;
}

export interface List {
  readonly width: number;
  readonly rows: readonly Row[];
  /** The rows that the scroll bar's thumb covers, if the list scrolls. */
  readonly thumb: readonly [first: number, last: number] | null;
}

export interface Pane extends Size {
  readonly paint: Paint;
  readonly click?: Click;
}

/** Something large on the left or the right, beside a column of text or choices. */
export type Body =
  | {
      readonly kind: 'board';
      readonly board: Pane;
      readonly panel: Pane | null;
      readonly keys: readonly KeyHint[];
    }
  | { readonly kind: 'list'; readonly banner: Pane | null; readonly list: List; readonly side: Pane | null }
  | { readonly kind: 'text'; readonly text: Pane };

export interface Page {
  readonly title: string;
  readonly body: Body;
  readonly footer: readonly KeyHint[];
}

export interface Dialog {
  readonly title: string;
  /** Inside the border and its padding. */
  readonly width: number;
  readonly text: Pane | null;
  readonly list: List | null;
  /** The right edge and the bottom, where the dialog should leave the board in view. It is centred otherwise. */
  readonly corner?: { readonly right: number; readonly bottom: number };
}

export interface View {
  readonly size: Size;
  readonly look: Look;
  readonly brand: string;
  readonly page: Page;
  readonly status: Paint;
  readonly dialog: Dialog | null;
}

/** The rows of the title, the status line and the footer. */
export const CHROME_ROWS = 3;

/** What a dialog's border and padding add to its contents. */
export const DIALOG_FRAME: Size = { width: 4, height: 2 };

export function dialogSize({ width, text, list }: Dialog): Size {
  const height = (text?.height ?? 0) + (list?.rows.length ?? 0) + (text && list ? 1 : 0);
  return { width: width + DIALOG_FRAME.width, height: height + DIALOG_FRAME.height };
}

/** If both hold the same data, gives `mounted` the functions of `fresh` and returns true. */
export function refresh(mounted: object, fresh: object): boolean {
  const old = mounted as Record<string, unknown>;
  const entries = Object.entries(fresh);
  if (entries.length !== Object.keys(old).length) return false;
  for (const [name, value] of entries) {
    const held = old[name];
    if (held === value) continue;
    if (typeof value === 'function' && typeof held === 'function') old[name] = value;
    else if (!isObject(value) || !isObject(held) || !refresh(held, value)) return false;
  }
  return true;
}

function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}
