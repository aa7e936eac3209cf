import { clamp } from '../../core/grid.js';
import type { Size } from '../../terminal/cells.js';
import type { Key } from '../../terminal/input.js';
import type { App } from '../app.js';
import { messages } from '../messages.js';
import { hintsOf } from './hints.js';
import { type Command, command, runKey } from './keys.js';
import { type Item, Menu } from './menu.js';
import type { Page, Paint, Pane } from './page.js';
import type { Screen } from './screen.js';

export interface PreviewedItem extends Item {
  /** Drawn beside the list while the item is selected. */
  readonly preview?: Paint;
}

const LIST_WIDTH = { least: 32, most: 46, alone: 56 };
const SIDE: { least: number; most: Size } = { least: 30, most: { width: 110, height: 46 } };
const COLUMN_GAP = 2;

/** A page that is a menu, with a preview beside it where there is room. */
export abstract class ListScreen<T extends PreviewedItem = PreviewedItem> implements Screen {
  protected readonly menu: Menu<T> = new Menu(() => this.items());

  constructor(protected readonly app: App) {}

  protected abstract title(): string;
  protected abstract items(): readonly T[];

  /** Shown for an item that has no preview of its own. */
  protected preview(): Paint | undefined {
    return undefined;
  }

  /** Above the list. `spare` is the room that the whole list leaves. */
  protected banner(_spare: Size): Pane | null {
    return null;
  }

  protected commands(): Command[] {
    const { app } = this;
    return [
      command('escape', messages.back, () => app.close(this)),
      command('q', messages.quit, () => app.quit()),
    ];
  }

  page(): Page {
    const { app, menu } = this;
    const { room } = app;
    const paint = menu.selected?.preview ?? this.preview();
    const besideWidth = clamp(Math.floor(room.width * 0.36), LIST_WIDTH.least, LIST_WIDTH.most);
    const sideWidth = Math.min(SIDE.most.width, room.width - besideWidth - COLUMN_GAP - 2);
    const side = paint && sideWidth >= SIDE.least;
    const width = side ? besideWidth : Math.min(LIST_WIDTH.alone, room.width - 2);
    const height = Math.min(SIDE.most.height, room.height);
    const banner = this.banner({ width, height: height - this.items().length });
    const adjustable = menu.selected?.adjust !== undefined;
    return {
      title: this.title(),
      body: {
        kind: 'list',
        banner,
        list: menu.list(width, height - (banner?.height ?? 1)),
        side: side ? { width: sideWidth, height, paint, click: () => menu.selected?.run?.() } : null,
      },
      footer: [
        { keys: '↑↓', label: app.t(messages.choose) },
        adjustable
          ? { keys: '←→', label: app.t(messages.change) }
          : { keys: 'Enter', label: app.t(messages.open), click: () => menu.selected?.run?.() },
        ...hintsOf(this.commands(), app.look.language),
      ],
    };
  }

  key(key: Key): void {
    if (!runKey(this.commands(), key)) this.menu.key(key);
  }
}
