import { FullScreen } from '../terminal/full-screen.js';
import { type Input, type Mouse, namedKey } from '../terminal/input.js';
import { App, type Driver } from './app.js';
import { Display } from './components/display.js';
import { paintLines } from './kit/lines.js';
import type { View } from './kit/page.js';
import type { Facilities, Preferences } from './launch.js';
import { messages } from './messages.js';
import { sizeNeeded, tooSmallPage } from './screens/too-small.js';

/** Applies every key in order, and draws one frame for each batch of them. */
export class Loop implements Driver {
  readonly app: App;
  private readonly display = new Display((error) => queueMicrotask(() => this.finish(error)));
  private readonly screen: FullScreen;
  private readonly stopWarnings: () => void;
  private readonly onHangUp = (): void => this.finish();
  private waiting: Input[] = [];
  private handled = 0;
  private holds = 0;
  private scheduled: NodeJS.Immediate | null = null;
  private finished = false;

  constructor(
    private readonly facilities: Facilities,
    preferences: Preferences,
    private readonly onFinish: (error?: unknown) => void,
  ) {
    const { terminal, store, signal } = facilities;
    this.app = new App(facilities, preferences, this);
    this.screen = new FullScreen(terminal, {
      input: (input) => this.receive(input),
      stale: () => this.changed(),
    });
    this.stopWarnings = store.onWarning((warning) => this.app.notify(warning, 'bad'));
    signal.addEventListener('abort', this.onHangUp);
    terminal.input.on('end', this.onHangUp);
  }

  get keysWaiting(): boolean {
    return this.handled < this.waiting.length;
  }

  changed(): void {
    if (!this.finished) this.scheduled ??= setImmediate(() => this.turn());
  }

  hold(until: Promise<unknown>): void {
    this.holds++;
    until.finally(() => {
      this.holds--;
      this.changed();
    });
  }

  finish(error?: unknown): void {
    if (this.finished) return;
    this.finished = true;
    const { terminal, signal, store } = this.facilities;
    if (this.scheduled) clearImmediate(this.scheduled);
    signal.removeEventListener('abort', this.onHangUp);
    terminal.input.off('end', this.onHangUp);
    this.stopWarnings();
    try {
      this.screen.close();
      this.app.closeAll();
      this.display.close();
    } finally {
      store.flush();
      this.onFinish(error);
    }
  }

  private receive(input: Input): void {
    this.waiting.push(input);
    // Ctrl-C comes after the keys typed before it, but does not wait for slow work.
    if (input.type === 'key' && input.name === 'ctrl+c' && this.holds > 0) this.finish();
    this.changed();
  }

  private turn(): void {
    try {
      while (this.keysWaiting && this.holds === 0 && !this.finished)
        this.handle(this.waiting[this.handled++]);
      if (!this.keysWaiting) [this.waiting, this.handled] = [[], 0];
      this.scheduled = null;
      const midChange = this.holds > 0 && !this.app.topPage?.status?.().length;
      if (!this.finished && !midChange && !this.screen.busy) this.screen.show(this.display.draw(this.view()));
    } catch (error) {
      this.finish(error);
    }
  }

  private handle(input: Input): void {
    const { app } = this;
    const name = input.type === 'key' ? input.name : '';
    if (name === 'ctrl+c') this.finish();
    else if (name === 'ctrl+z') this.screen.suspend();
    else if (name === 'ctrl+l') this.screen.redraw();
    else if (sizeNeeded(app)) {
      if (name === 'q') this.finish();
    } else if (input.type === 'mouse') this.mouse(input);
    else {
      app.notice = null;
      app.top?.key(input);
    }
  }

  private mouse({ button, x, y }: Mouse): void {
    const { app } = this;
    app.notice = null;
    if (button === 'right') app.top?.key(namedKey('escape'));
    else if (button !== 'left') app.top?.key(namedKey(button));
    else if (!this.display.click(this.view(), { x, y }, !app.top?.page)) app.top?.key(namedKey('escape'));
  }

  private view(): View {
    const { app } = this;
    const { size, look, topPage } = app;
    const needed = sizeNeeded(app);
    const page = (!needed && topPage?.page?.()) || tooSmallPage(app, needed ?? size);
    const left = needed ? [] : app.notice ? [app.notice] : (topPage?.status?.() ?? []);
    return {
      size: { ...size },
      look: { ...look },
      brand: app.t(messages.brand),
      page,
      status: (room) => paintLines([{ left, centred: true }], room, look),
      dialog: (!needed && app.top?.dialog?.()) || null,
    };
  }
}
