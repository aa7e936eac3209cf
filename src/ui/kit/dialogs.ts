import { clamp } from '../../core/grid.js';
import { explain, type Problem } from '../../core/result.js';
import type { Text } from '../../core/text.js';
import { glyphWidth, textWidth } from '../../terminal/cells.js';
import type { Key } from '../../terminal/input.js';
import { type App, sentence } from '../app.js';
import { messages } from '../messages.js';
import { BLANK, type Line, linesPane, paragraph } from './lines.js';
import { type Item, Menu } from './menu.js';
import { DIALOG_FRAME, type Dialog } from './page.js';
import type { Screen } from './screen.js';

const USUAL_WIDTH = 40;
const PROMPT_WIDTH = 56;
const LONGEST_ANSWER = 4096;

export function dialogWidth(app: App, wanted = USUAL_WIDTH): number {
  return Math.min(wanted, app.size.width - DIALOG_FRAME.width);
}

/** Text above a menu, each cut to the height of the terminal. */
export function dialogOf(
  app: App,
  title: string,
  width: number,
  lines: readonly Line[],
  menu?: Menu,
): Dialog {
  const room = app.size.height - 1 - DIALOG_FRAME.height;
  const list =
    menu?.list(width, lines.length > 0 ? Math.max(room >> 1, room - lines.length - 1) : room) ?? null;
  const height = clamp(lines.length, 0, room - (list ? list.rows.length + 1 : 0));
  return { title, width, list, text: height > 0 ? linesPane(lines, { width, height }, app.look) : null };
}

/** A menu over the page. It closes before an item runs, and stays open while one is adjusted. */
export class MenuDialog implements Screen {
  /** Its width and its corner, where it should not stand in the middle. */
  placement?: () => Pick<Dialog, 'width' | 'corner'>;
  private readonly menu: Menu;

  constructor(
    private readonly app: App,
    private readonly title: Text,
    items: () => readonly Item[],
    private readonly text?: Text,
  ) {
    const closing = (item: Item): Item => {
      const run = (): void => {
        app.close(this);
        item.run?.();
      };
      return item.run ? { ...item, run } : item;
    };
    this.menu = new Menu(() => items().map(closing));
  }

  dialog(): Dialog {
    const { app, text } = this;
    const { width: wanted, corner } = this.placement?.() ?? {};
    const width = dialogWidth(app, wanted);
    const lines = text ? paragraph(sentence(app.t(text)), width) : [];
    return { ...dialogOf(app, app.t(this.title), width, lines, this.menu), corner };
  }

  key(key: Key): void {
    if (!this.menu.key(key) && ['escape', 'm', 'q'].includes(key.name)) this.app.close(this);
  }
}

/** Asks before something that cannot be taken back. Cancel is selected, so a stray Enter is harmless. */
export function confirm(app: App, action: Text, question: Text, run: () => void): void {
  const items = (): Item[] => [
    { label: app.t(messages.cancel), value: 'n', key: 'n', run() {} },
    { label: sentence(app.t(action)), value: 'y', key: 'y', run },
  ];
  app.push(new MenuDialog(app, capitalised(action), items, question));
}

export function inform(app: App, title: Text, text: Text): void {
  app.push(new MenuDialog(app, title, () => [{ label: app.t(messages.ok), run() {} }], text));
}

export function capitalised({ en, zh }: Text): Text {
  return { en: en.charAt(0).toUpperCase() + en.slice(1), zh };
}

export interface Question {
  readonly title: Text;
  readonly help: Text;
  readonly initial?: string;
  readonly longest?: number;
  /** Runs with the dialog closed. A problem opens it again, with the text kept. */
  submit(answer: string): Problem | undefined;
}

/** A line to type. It sits low on the screen, so that the board stays in view. */
export class Prompt implements Screen {
  private typed: string[];
  private caret: number;
  private problem: Problem | undefined;

  constructor(
    private readonly app: App,
    private readonly question: Question,
  ) {
    this.typed = [...(question.initial ?? '')];
    this.caret = this.typed.length;
  }

  dialog(): Dialog {
    const { app, problem, question } = this;
    const width = dialogWidth(app, PROMPT_WIDTH);
    const note = paragraph(
      sentence(app.t(problem ? explain(problem) : question.help)),
      width,
      problem ? 'bad' : 'muted',
    );
    const corner = { right: app.size.width, bottom: app.size.height - 1 };
    return { ...dialogOf(app, app.t(question.title), width, [this.field(width), ...note]), corner };
  }

  key({ name, text }: Key): void {
    const { typed } = this;
    this.problem = undefined;
    if (text) {
      if (typed.length < (this.question.longest ?? LONGEST_ANSWER)) typed.splice(this.caret++, 0, text);
    } else if (name === 'enter') this.submit();
    else if (name === 'escape') this.app.close(this);
    else if (name === 'backspace' && this.caret > 0) typed.splice(--this.caret, 1);
    else if (name === 'delete') typed.splice(this.caret, 1);
    else if (name === 'ctrl+u') [this.typed, this.caret] = [typed.slice(this.caret), 0];
    else if (name === 'left') this.caret = Math.max(0, this.caret - 1);
    else if (name === 'right') this.caret = Math.min(typed.length, this.caret + 1);
    else if (name === 'home' || name === 'ctrl+a') this.caret = 0;
    else if (name === 'end' || name === 'ctrl+e') this.caret = typed.length;
  }

  private submit(): void {
    this.app.close(this);
    this.problem = this.question.submit(this.typed.join('').trim());
    if (this.problem) this.app.push(this);
  }

  /** The text around the caret, scrolled so that the caret shows. */
  private field(width: number): Line {
    const marker = '› ';
    const under = this.typed[this.caret] ?? ' ';
    let room = width - marker.length - textWidth(under) - 1;
    let first = this.caret;
    for (; first > 0 && room >= glyphWidth(this.typed[first - 1]); first--)
      room -= glyphWidth(this.typed[first - 1]);
    return {
      left: [
        { text: marker, tone: 'accent', bold: true },
        { text: this.typed.slice(first, this.caret).join('') },
        { text: under, inverse: true },
        { text: this.typed.slice(this.caret + 1, this.caret + width).join('') },
      ],
    };
  }
}

/** Says that something is under way. Escape calls it off. */
export class Waiting implements Screen {
  constructor(
    private readonly app: App,
    private readonly title: Text,
    private readonly text: Text,
    readonly close: () => void,
  ) {}

  dialog(): Dialog {
    const { app } = this;
    const width = dialogWidth(app);
    const lines = [
      ...paragraph(app.t(this.text), width),
      BLANK,
      ...paragraph(app.t(messages.escapeCancels), width, 'muted'),
    ];
    return dialogOf(app, app.t(this.title), width, lines);
  }

  key({ name }: Key): void {
    if (name === 'escape' || name === 'q') this.app.close(this);
  }
}
