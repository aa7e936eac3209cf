import { clamp } from '../../core/grid.js';
import type { Key } from '../../terminal/input.js';
import { arrowOf, isFire } from './keys.js';
import type { List, Row } from './page.js';

/** A row of a menu. One with neither `run` nor `adjust` is a heading or a gap. */
export interface Item {
  readonly label: string;
  readonly value?: string;
  /** A key that runs it at once. */
  readonly key?: string;
  run?(): void;
  /** Left and right change the value. */
  adjust?(step: number): void;
}

export const GAP: Item = { label: '' };

/** An item that steps through a ring of choices. */
export function choice<T>(
  label: string,
  choices: readonly { readonly value: T; readonly label: string }[],
  current: T,
  choose: (value: T) => void,
): Item {
  const at = Math.max(
    0,
    choices.findIndex(({ value }) => value === current),
  );
  const adjust = (step: number): void => choose(choices[(at + step + choices.length) % choices.length].value);
  return { label, value: choices[at].label, adjust };
}

/** The selection and scroll position in a list of items that may change between frames. */
export class Menu<T extends Item = Item> {
  private top = 0;
  private pageRows = 10;

  constructor(
    private readonly items: () => readonly T[],
    private wanted = 0,
  ) {}

  get selected(): T | undefined {
    const items = this.items();
    return items[this.settle(items)];
  }

  select(index: number): void {
    this.wanted = index;
  }

  /** False if the key means nothing to the menu. */
  key(key: Key): boolean {
    const items = this.items();
    const at = this.settle(items);
    const direction = arrowOf(key)?.direction;
    const jump = new Map([
      ['home', 0],
      ['end', items.length],
      ['pageup', at - this.pageRows],
      ['pagedown', at + this.pageRows],
    ]).get(key.name);
    const shortcut = items.find((item) => item.key === key.name.toLowerCase());
    if (shortcut) activate(shortcut, 0);
    else if (direction === 'up' || key.name === 'wheel-up') this.step(items, at, -1);
    else if (direction === 'down' || key.name === 'wheel-down') this.step(items, at, 1);
    else if (key.name === 'tab') this.step(items, at, key.shift ? -1 : 1);
    else if (direction) items[at]?.adjust?.(direction === 'left' ? -1 : 1);
    else if (jump !== undefined) this.wanted = jump;
    else if (isFire(key)) activate(items[at], 0);
    else return false;
    return true;
  }

  /** The rows that fit in `height`, around the selection. */
  list(width: number, height: number): List {
    const items = this.items();
    const at = this.settle(items);
    const shown = clamp(items.length, 0, Math.max(1, height));
    const margin = shown > 4 ? 1 : 0;
    this.pageRows = shown;
    if (at < this.top - 1 || at > this.top + shown) this.top = at - (shown >> 1);
    this.top = clamp(clamp(this.top, at + margin + 1 - shown, at - margin), 0, items.length - shown);
    const rows = items.slice(this.top, this.top + shown).map((item, row): Row => {
      const index = this.top + row;
      const kind = item.adjust ? 'setting' : item.run ? 'item' : 'heading';
      const click = (step: number): void => {
        if (kind !== 'heading') this.wanted = index;
        activate(item, step);
      };
      return { kind, label: item.label, value: item.value ?? '', selected: index === at, click };
    });
    const rowOf = (index: number): number => Math.floor((index / items.length) * shown);
    const thumb = shown < items.length ? ([rowOf(this.top), rowOf(this.top + shown - 1)] as const) : null;
    return { width, rows, thumb };
  }

  /** The selectable item nearest to the one wanted, or -1. */
  private settle(items: readonly T[]): number {
    const from = clamp(this.wanted, 0, items.length - 1);
    for (let index = from; index < items.length; index++) if (selectable(items[index])) return index;
    return items.findLastIndex(selectable);
  }

  private step(items: readonly T[], from: number, step: number): void {
    if (from < 0) return;
    let index = from;
    do index = (index + step + items.length) % items.length;
    while (!selectable(items[index]));
    this.wanted = index;
  }
}

function selectable(item: Item | undefined): boolean {
  return Boolean(item?.run ?? item?.adjust);
}

function activate(item: Item | undefined, step: number): void {
  if (step === 0 && item?.run) item.run();
  else item?.adjust?.(step || 1);
}
