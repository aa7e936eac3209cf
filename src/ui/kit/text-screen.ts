import { clamp } from '../../core/grid.js';
import type { Text } from '../../core/text.js';
import type { Key } from '../../terminal/input.js';
import type { App } from '../app.js';
import { messages } from '../messages.js';
import { arrowOf } from './keys.js';
import { type Line, linesPane, type Span } from './lines.js';
import type { Page } from './page.js';
import type { Screen } from './screen.js';

const WIDEST = 88;
const CLOSING_KEYS = ['escape', 'enter', 'q', '?', 'f1'];

/** A page to read, which scrolls. */
export class TextScreen implements Screen {
  private top = 0;
  private wrapped: { readonly width: number; readonly lines: readonly Line[] } | null = null;

  constructor(
    private readonly app: App,
    private readonly title: Text,
    private readonly write: (width: number) => readonly Line[],
  ) {}

  page(): Page {
    const { app } = this;
    const { width, height, lines } = this.layout();
    const text = linesPane(lines.slice(this.top, this.top + height), { width, height }, app.look);
    const scroll = { keys: '↑↓', label: app.t(messages.scroll) };
    const back = { keys: 'Esc', label: app.t(messages.back), click: () => app.close(this) };
    return {
      title: app.t(this.title),
      body: { kind: 'text', text },
      footer: lines.length > height ? [scroll, back] : [back],
    };
  }

  status(): Span[] {
    const { height, lines } = this.layout();
    const more = `${this.top > 0 ? '▲' : ' '} ${this.top + height < lines.length ? '▼' : ' '}`;
    return [{ text: more, tone: 'accent' }];
  }

  key(key: Key): void {
    const { height, lines } = this.layout();
    const steps = new Map([
      ['up', -1],
      ['down', 1],
      ['wheel-up', -3],
      ['wheel-down', 3],
      ['pageup', -height],
      ['pagedown', height],
      ['space', height],
      ['home', -lines.length],
      ['end', lines.length],
    ]);
    this.top += steps.get(arrowOf(key)?.direction ?? key.name) ?? 0;
    if (CLOSING_KEYS.includes(key.name)) this.app.close(this);
  }

  private layout(): { width: number; height: number; lines: readonly Line[] } {
    const { room } = this.app;
    const width = Math.min(WIDEST, room.width - 4);
    if (this.wrapped?.width !== width) this.wrapped = { width, lines: this.write(width) };
    const { lines } = this.wrapped;
    const height = Math.min(lines.length, room.height - 1);
    this.top = clamp(this.top, 0, lines.length - height);
    return { width, height, lines };
  }
}
