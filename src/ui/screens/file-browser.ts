import { basename, dirname, join } from 'node:path';
import type { Collection } from '../../core/level.js';
import type { GameModule } from '../../core/module.js';
import { explain, type Problem } from '../../core/result.js';
import { printable, verbatim } from '../../core/text.js';
import { games } from '../../games/registry.js';
import { readLevelFile } from '../../store/levels.js';
import { kindOf, listFolder, typedPath } from '../../store/user-files.js';
import type { App } from '../app.js';
import { capitalised, MenuDialog, Prompt } from '../kit/dialogs.js';
import { type Command, command } from '../kit/keys.js';
import { BLANK, type Line, paragraph, plain, type Span } from '../kit/lines.js';
import { ListScreen } from '../kit/list-screen.js';
import type { Item } from '../kit/menu.js';
import { TextScreen } from '../kit/text-screen.js';
import { Starter } from '../play/starter.js';
import { notKept } from './export.js';
import { LevelChooser } from './level-chooser.js';
import { messages } from './messages.js';

function shown(name: string): string {
  return printable(name).replace(/\n/g, ' ');
}

/** Finds a file, works out which game it is for, and adds its levels to that game's chooser. */
export class FileBrowser extends ListScreen {
  private folder = '';
  private rows: Item[] = [];

  constructor(app: App) {
    super(app);
    const problem = this.enter(typedPath('.'));
    if (problem) app.refuse(problem);
  }

  status(): Span[] {
    return [{ text: shown(this.folder), tone: 'muted' }];
  }

  protected title(): string {
    return this.app.t(messages.openFile);
  }

  protected items(): Item[] {
    return this.rows;
  }

  protected override commands(): Command[] {
    const { app } = this;
    const submit = (answer: string): Problem | undefined =>
      answer ? this.visit(typedPath(answer, this.folder)) : undefined;
    const question = { title: capitalised(messages.typePath), help: messages.pathHelp, submit };
    return [
      command([':', '/'], messages.typePath, () => app.push(new Prompt(app, question))),
      ...super.commands(),
    ];
  }

  private visit(path: string): Problem | undefined {
    const kind = kindOf(path);
    if (kind === 'folder') return this.enter(path);
    if (!kind) return { text: messages.noSuchFile(shown(path)) };
    this.open(path);
    return undefined;
  }

  private enter(folder: string): Problem | undefined {
    const entries = listFolder(folder);
    if (!entries.ok) return entries.error;
    const up = dirname(folder) === folder ? [] : [{ name: '..', isFolder: true }];
    this.folder = folder;
    this.rows = [...up, ...entries.value].map(({ name, isFolder }) => ({
      label: shown(name) + (isFolder ? '/' : ''),
      run: () => {
        const problem = this.visit(join(folder, name));
        if (problem) this.app.refuse(problem);
      },
    }));
    this.menu.select(0);
    return undefined;
  }

  private open(path: string): void {
    const { app } = this;
    const name = shown(basename(path));
    app.after(Promise.all(games.map((module) => readLevelFile(module, path))), (readings) => {
      const playable = readings.map((read) =>
        read.ok ? read.value.levels.filter((level) => level.ok).length : 0,
      );
      const fitting = games.flatMap((module, index) => {
        const read = readings[index];
        return read.ok && playable[index] > 0 && playable[index] * 2 >= Math.max(...playable)
          ? [{ module, read }]
          : [];
      });
      const items = (): Item[] =>
        fitting.map(({ module, read }) => ({
          label: app.t(module.name),
          run: () => this.add(module, read.value, name),
        }));
      if (fitting.length === 1) items()[0].run?.();
      else if (fitting.length > 1) app.push(new MenuDialog(app, verbatim(name), items, messages.whichGame));
      else {
        const causes = readings.map((read) =>
          read.ok ? read.value.levels.find((level) => !level.ok) : read,
        );
        const lines = (width: number): Line[] =>
          causes.flatMap((cause, index) => [
            plain(app.t(games[index].name), 'accent', true),
            ...(cause && !cause.ok ? paragraph(app.t(explain(cause.error)), width) : []),
            BLANK,
          ]);
        app.push(new TextScreen(app, messages.unreadable, lines));
      }
    });
  }

  private add(module: GameModule, { title, tags, levels, dropped }: Collection, name: string): void {
    const { app } = this;
    const collection = { game: module.rules.id, title: title || name, author: tags.author ?? '', levels };
    const { id } = app.facilities.store.addCollection(collection);
    LevelChooser.open(app, new Starter(app, module), { collection: id, number: 1 }, () => {
      const broken = levels.filter((level) => !level.ok).length;
      if (broken > 0) app.notify(messages.someBroken(broken, levels.length), 'bad');
      else if (dropped.length > 0) app.notify(notKept(dropped));
    });
  }
}
