import { resized } from '../../core/editor.js';
import type { Level } from '../../core/level.js';
import { randomSeed } from '../../core/random.js';
import { must } from '../../core/result.js';
import { Session } from '../../core/session.js';
import type { Text } from '../../core/text.js';
import { views } from '../boards/index.js';
import { capitalised, MenuDialog } from '../kit/dialogs.js';
import { hintsOf } from '../kit/hints.js';
import { type Command, command, keyLabel } from '../kit/keys.js';
import { GAP, type Item } from '../kit/menu.js';
import type { Dialog } from '../kit/page.js';
import type { Screen } from '../kit/screen.js';
import { messages as common } from '../messages.js';
import { messages as play } from '../play/messages.js';
import { ReplayScreen } from '../play/replay-screen.js';
import { optionCommands } from '../play/scene.js';
import { Starter } from '../play/starter.js';
import { helpScreen } from '../screens/help.js';
import { SettingsScreen } from '../screens/settings.js';
import type { Hand } from './hand.js';
import { messages } from './messages.js';
import { askAuthor, askTitle, settingItem } from './panel.js';
import { addToChooser, saveToFile } from './save.js';
import { TrialScreen } from './trial-screen.js';
import type { Workbench } from './workbench.js';

const MENU_WIDTH = 28;

/** What only the screen can do. */
interface Host {
  /** Where the panel ends, so that the menu leaves the board in view. */
  readonly corner: Dialog['corner'];
  resize(): void;
  offerDrafts(): void;
  leave(): void;
}

/** All that the editor's keys and its menu do. */
export class Commands {
  constructor(
    private readonly bench: Workbench,
    private readonly hand: Hand,
    private readonly screen: Host,
  ) {}

  drawing(): Command[] {
    const { bench, hand } = this;
    const { app, editor } = bench;
    const [setting] = editor.settings;
    return [
      command(['enter', 'space'], messages.place, () => hand.place()),
      command(['x', 'delete', 'backspace'], messages.erase, () => hand.erase()),
      ...(editor.strokes ? [command('b', messages.pen, () => hand.togglePen())] : []),
      command('g', messages.grab, () => hand.grab()),
      command('u', play.undo, () => bench.travel(-1) || app.notify(messages.nothingToUndo)),
      command(['y', 'ctrl+r'], play.redo, () => bench.travel(1) || app.notify(messages.nothingToRedo)),
      ...(editor.sizing ? [command('r', messages.resize, () => this.screen.resize())] : []),
      ...(setting
        ? [command('o', lowered(setting.label), () => settingItem(bench, setting).adjust?.(1))]
        : []),
    ];
  }

  footer(): Command[] {
    const { bench } = this;
    const { app } = bench;
    return [
      command('p', messages.try, () => this.withLevel((level) => this.try(level))),
      command(['f', 'ctrl+s'], messages.save, () => this.withLevel((level) => saveToFile(bench, level))),
      command('n', messages.title, () => askTitle(bench)),
      command(['?', 'f1'], common.help, () => app.push(this.help())),
      command(['m', 'escape'], common.menu, () => this.openMenu()),
      command('q', common.quit, () => app.quit()),
    ];
  }

  private level(): Command[] {
    const { bench } = this;

    return [
      command('e', messages.addToChooser, () => this.withLevel((level) => addToChooser(bench, level))),
      command('z', messages.watch, () => this.withLevel((level) => this.watch(level))),
      command('i', messages.searchLonger, () => this.withLevel(() => bench.verdict.searchLonger())),
      command([], messages.author, () => askAuthor(bench)),
    ];
  }

  private viewing(): Command[] {
    const { app, module } = this.bench;
    return optionCommands(app, module.rules.id).filter(
      (_, at) => !views[module.rules.id].options[at].playOnly,
    );
  }

  all(): Command[] {
    return [...this.drawing(), ...this.level(), ...this.viewing(), ...this.footer()];
  }

  /** Goes on with the finished level, or else takes the cursor to what is wrong with it. */
  private withLevel(next: (level: Level) => void): void {
    const { bench, hand } = this;
    const { app } = bench;
    const level = bench.level();
    if (level.ok) next(level.value);
    else {
      hand.cursor = bench.flaw?.at ?? hand.cursor;
      app.notify(messages.notYet(level.error.text), 'bad');
    }
  }

  private try(level: Level): void {
    const { app, module } = this.bench;
    app.push(new TrialScreen(app, module, must(Session.open(module.rules, level.setup)), level));
  }

  private watch(level: Level): void {
    const { bench } = this;
    const { app, module } = bench;
    const moves = bench.verdict.findings.line;
    if (moves) ReplayScreen.open(app, new Starter(app, module), { ...level, moves });
    else app.notify(messages.nothingToWatch);
  }

  private help(): Screen {
    const { app, module, editor } = this.bench;
    const { brushes, strokes, verdict } = messages.help;
    const about = {
      ...module,
      name: messages.editorOf(module.name),
      help: [editor.help, brushes, ...(editor.strokes ? [strokes] : []), verdict],
    };
    return helpScreen(app, about, hintsOf(this.all(), app.look.language));
  }

  private openMenu(): void {
    const { bench } = this;
    const { app, editor } = bench;
    const entries = (commands: readonly Command[]): Item[] =>
      commands.map((each) => ({
        label: app.t(capitalised(each.label)),
        value: keyLabel(each),
        key: each.keys[0],
        run: each.run,
      }));
    const clear = (): void =>
      bench.redraw({ ...resized(editor, editor.blank, bench.draft), options: bench.draft.options });
    const fills = (editor.presets ?? []).map(({ label, fill }) =>
      command([], label, () => bench.redraw(fill(bench.draft, randomSeed()))),
    );
    const [tryIt, save, title, help, , quit] = this.footer();
    const items = (): Item[] => [
      ...entries([tryIt, save, ...this.level(), title]),
      ...editor.settings.map((setting) => settingItem(bench, setting)),
      GAP,
      ...entries([
        command([], messages.clear, clear),
        ...fills,
        command([], messages.drafts, () => this.screen.offerDrafts()),
      ]),
      ...entries([command([], play.settings, () => app.push(new SettingsScreen(app))), help]),
      ...entries([command([], messages.leave, () => this.screen.leave()), quit]),
      GAP,
      ...entries(this.viewing()),
    ];
    const menu = new MenuDialog(app, play.menuTitle, items);
    menu.placement = () => ({ width: MENU_WIDTH, corner: this.screen.corner });
    app.push(menu);
  }
}

function lowered({ en, zh }: Text): Text {
  return { en: en.toLowerCase(), zh };
}
