import type { Editor } from '../../core/editor.js';
import { OPPOSITE } from '../../core/grid.js';
import type { GameModule } from '../../core/module.js';
import type { Size } from '../../terminal/cells.js';
import type { Key } from '../../terminal/input.js';
import { type App, sentence } from '../app.js';
import { views } from '../boards/index.js';
import { messages as boards } from '../boards/messages.js';
import type { BoardView } from '../boards/view.js';
import { hintsOf } from '../kit/hints.js';
import { arrowOf, type Command, runKey } from '../kit/keys.js';
import type { Span } from '../kit/lines.js';
import type { Dialog, KeyHint, Page } from '../kit/page.js';
import type { Screen } from '../kit/screen.js';
import { boardBody, panelWidth, terminalFor } from '../play/board-page.js';
import { viewOptions } from '../play/scene.js';
import { Commands } from './commands.js';
import { DraftList, otherDrafts } from './draft-list.js';
import { Hand } from './hand.js';
import { messages } from './messages.js';
import { panelLines } from './panel.js';
import { drawDraft } from './picture.js';
import { askSize, Resizing } from './resizing.js';
import type { Subject } from './work.js';
import { Workbench } from './workbench.js';

const BRUSH_STEPS = new Map([
  ['tab', 1],
  ['wheel-down', 1],
  ['wheel-up', -1],
]);

/** A level being drawn, beside its palette. */
export class EditorScreen implements Screen {
  corner: Dialog['corner'];
  private readonly bench: Workbench;
  private readonly hand: Hand;
  private readonly commands: Commands;
  private readonly view: BoardView;
  /** Set while the arrows move the board's edges. */
  private resizing: Resizing | null = null;

  /** With nothing to edit, it first offers the drafts that were left unsaved. */
  static open(app: App, module: GameModule, editor: Editor, subject?: Subject): void {
    const screen = new EditorScreen(app, module, editor, subject);
    app.push(screen);
    if (otherDrafts(screen.bench).length === 0) return;
    if (subject) app.notify(messages.draftsWait);
    else screen.offerDrafts();
  }

  private constructor(
    private readonly app: App,
    private readonly module: GameModule,
    private readonly editor: Editor,
    subject: Subject = { draft: editor.blank, about: { title: '' } },
  ) {
    this.bench = new Workbench(app, module, editor, subject);
    this.hand = new Hand(this.bench);
    this.commands = new Commands(this.bench, this.hand, this);
    this.view = views[module.rules.id];
  }

  minimum(): Size {
    return terminalFor(this.view.minimum(this.bench.sketch));
  }

  page(): Page {
    const { app, module, editor, bench, hand, resizing } = this;
    const marks = {
      editing: { cursor: hand.cursor, owner: this },
      cursorShown: !resizing,
      flaw: bench.flaw?.at,
    };
    const { body, corner } = boardBody(app, {
      minimum: this.view.minimum(bench.sketch),
      draw: (room) => drawDraft(app, module.rules.id, editor, bench.sketch, room, marks),
      click: (point) => {
        if (resizing) this.resizing = null;
        else hand.click(point);
      },
      lines: (room) => panelLines(bench, hand, room, () => this.resize()),
      keys: [...this.drawingHints(), ...this.hints(this.commands.drawing())],
    });
    this.corner = corner;
    const title = [module.name, messages.editor, ...(bench.unsaved ? [messages.unsaved] : [])];
    return { title: title.map((part) => app.t(part)).join(' · '), body, footer: this.footer() };
  }

  status(): Span[] {
    const { app, bench, hand } = this;
    const { flaw } = bench;
    const hasPanel = panelWidth(app, this.view.minimum(bench.sketch)) > 0;
    const brush = app.t(hand.palette.nameOf(hand.palette.brush));
    const tool = hand.penDown ? app.t(messages.penIsDown(brush)) : hasPanel ? '' : brush;
    const said: Span[] = flaw
      ? [{ text: sentence(app.t(bench.describe(flaw))), tone: 'bad' }]
      : bench.verdict.status();
    return tool
      ? [{ text: ` ${tool} `, tone: 'accent', bold: true, inverse: true }, { text: ' ' }, ...said]
      : said;
  }

  key(key: Key): void {
    const { app, module, bench, hand } = this;
    if (this.resizing && this.resizeBy(this.resizing, key)) return;
    const arrow = arrowOf(key);
    const brushStep = BRUSH_STEPS.get(key.name);
    if (arrow) {
      const flipped = this.view.flipped?.({ options: viewOptions(app, module.rules.id), viewer: null });
      hand.move(flipped ? OPPOSITE[arrow.direction] : arrow.direction, arrow.dash);
    } else if (brushStep) hand.palette.step(key.shift ? -brushStep : brushStep);
    else if (key.name === 'escape' && hand.penDown) hand.togglePen();
    else if (key.name === 'escape' && !bench.flaw && bench.verdict.searching) bench.verdict.stop();
    else if (!hand.palette.press(key.name)) runKey(this.commands.all(), key);
  }

  close(): void {
    this.bench.close();
  }

  /** Any other key ends the resizing. False if it should then do its usual work. */
  private resizeBy(resizing: Resizing, key: Key): boolean {
    const arrow = arrowOf(key);
    if (arrow) {
      resizing.move(arrow.direction, arrow.dash);
      return true;
    }
    this.resizing = null;
    const isDigit = /^\d$/.test(key.name);
    if (isDigit) askSize(this.bench, key.name);
    return isDigit || ['enter', 'space', 'escape', 'r'].includes(key.name);
  }

  offerDrafts(): void {
    const { app, module, editor, bench } = this;
    app.push(new DraftList(bench, (kept) => app.close(this, new EditorScreen(app, module, editor, kept))));
  }

  leave(): void {
    this.app.close(this);
  }

  resize(): void {
    this.resizing = new Resizing(this.bench);
  }

  private hints(commands: readonly Command[]): KeyHint[] {
    return hintsOf(commands, this.app.look.language);
  }

  private drawingHints(): KeyHint[] {
    const { app } = this;
    return this.editor.strokes ? [{ keys: app.t(boards.keys.shiftArrows), label: app.t(messages.draw) }] : [];
  }

  private footer(): KeyHint[] {
    const { app } = this;
    if (!this.resizing) return this.hints(this.commands.footer());
    const nearEdges = { keys: app.t(boards.keys.shiftArrows), label: app.t(messages.nearEdges) };
    const done = (): void => {
      this.resizing = null;
    };
    return [
      { keys: '←↑↓→', label: app.t(messages.resize) },
      ...(this.editor.sizing?.square ? [] : [nearEdges]),
      {
        keys: '1-9',
        label: app.t(messages.typeSize),
        click: () => {
          done();
          askSize(this.bench, '');
        },
      },
      { keys: 'Enter', label: app.t(messages.done), click: done },
    ];
  }
}
