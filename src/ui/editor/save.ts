import { isUtf8 } from 'node:buffer';
import { existsSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import type { Collection, Formats, Level } from '../../core/level.js';
import { ok, type Problem } from '../../core/result.js';
import { excerpt, printable, type Text } from '../../core/text.js';
import { readLevelFile } from '../../store/levels.js';
import type { Store } from '../../store/store.js';
import { kindOf, typedPath, writeTextFile } from '../../store/user-files.js';
import { capitalised, inform, MenuDialog, Prompt } from '../kit/dialogs.js';
import type { Item } from '../kit/menu.js';
import { messages as common } from '../messages.js';
import { notKept } from '../screens/export.js';
import { messages as screens } from '../screens/messages.js';
import { type Amendment, LevelFile } from './level-file.js';
import { messages } from './messages.js';
import type { Workbench } from './workbench.js';

/** What a file holds already: its levels if it has any, and its text if that can be changed in place. */
interface Existing {
  readonly held: Collection | null;
  readonly text: string | null;
  readonly stamp: string;
}

/** One level on its way to a file. No file is changed unasked, and none loses another level. */
class Saving {
  constructor(
    private readonly bench: Workbench,
    private readonly formats: Formats,
    private readonly level: Level,
  ) {}

  ask(initial: string): void {
    const { app } = this.bench;
    const submit = (answer: string): Problem | undefined => {
      if (!answer) return undefined;
      const path = typedPath(answer);
      if (!existsSync(path)) return this.write(path, this.fileAt(path).alone());
      if (kindOf(path) !== 'file') return { text: messages.notAFile };
      app.after(this.read(path), (existing) => this.offer(path, answer, existing));
      return undefined;
    };
    app.push(new Prompt(app, { title: screens.saveTo, help: messages.saveHelp, initial, submit }));
  }

  private fileAt(path: string): LevelFile {
    return new LevelFile(this.bench.module, this.bench.editor, this.formats, this.level, path);
  }

  private async read(path: string): Promise<Existing> {
    const stamp = stampOf(path);
    const file = await readLevelFile(this.bench.module, path);
    const bytes = file.ok ? await readFile(path).catch(() => null) : null;
    return {
      held: file.ok ? file.value : null,
      text: bytes && isUtf8(bytes) ? bytes.toString() : null,
      stamp,
    };
  }

  private offer(path: string, typed: string, { held, text, stamp }: Existing): void {
    const { app, source } = this.bench;
    const file = this.fileAt(path);
    const option = (key: string, label: Text, amendment: Amendment | null): Item[] => {
      const run = (): void => {
        const problem =
          stampOf(path) === stamp ? this.write(path, amendment) : { text: messages.fileChanged };
        if (problem) inform(app, screens.saveTo, problem.text);
      };
      return amendment ? [{ label: app.t(capitalised(label)), value: key, key, run }] : [];
    };
    const count = held?.levels.length ?? 0;
    const replaced = held && text && source?.path === path ? file.replacing(text, held, source) : null;
    const items = [
      { label: app.t(messages.otherName), value: 'n', key: 'n', run: () => this.ask(typed) },
      ...option('r', messages.replaceLevel(replaced?.number ?? 0), replaced),
      ...option('a', messages.addLevel(count + 1), held && text ? file.appended(text, held) : null),
      ...option('o', screens.overwrite, count > 1 || replaced ? null : file.alone()),
      { label: app.t(common.cancel), value: 'Esc', run() {} },
    ];
    const name = excerpt(basename(path));
    const fixed = source?.path === path ? !replaced : !text;
    const said = count > 0 ? messages.fileHolds(name, count, fixed) : screens.exists(name);
    app.push(new MenuDialog(app, screens.saveTo, () => items, said));
  }

  private write(path: string, amendment: Amendment | null): Problem | undefined {
    const { bench } = this;
    if (!amendment) return { text: messages.cannotWrite };
    const { text, number, position, dropped } = amendment;
    const written = writeTextFile(path, text);
    if (!written.ok) return written.error;
    bench.source = { path, number, position };
    bench.markSaved();
    bench.app.notify(screens.savedTo(printable(path)), 'good');
    if (dropped.length > 0) inform(bench.app, screens.saveTo, notKept(dropped));
    return undefined;
  }
}

/** Changes when the file does. */
function stampOf(path: string): string {
  const stats = kindOf(path) && statSync(path);
  return stats ? `${stats.size} ${stats.mtimeMs}` : '';
}

export function saveToFile(bench: Workbench, level: Level): void {
  const { app, module, source } = bench;
  app.after(module.formats(), (formats) =>
    new Saving(bench, formats, level).ask(source?.path ?? `${module.rules.id}.txt`),
  );
}

/** Adds the level to the designer's own collection, in place of the version that this editor added before. */
export function addToChooser(bench: Workbench, level: Level): void {
  const { app, module } = bench;
  const { store } = app.facilities;
  const game = module.rules.id;
  const setting = `${game}.own-levels`;
  const old = store.collections(game).find(({ id }) => id === store.settings()[setting]);
  const earlier = old?.levels ?? [];
  const versions = [bench.shelved, level.setup.position];
  const found = earlier.findIndex((each) => each.ok && versions.includes(each.value.setup.position));
  const at = found < 0 ? earlier.length : found;
  const title = app.t(messages.ownLevels);
  const collection = { game, title, author: '', levels: earlier.toSpliced(at, 1, ok(level)) };
  // A collection is named by its boards, so a new title for an old board needs the old copy gone.
  const { id } = store.addCollection(collection);
  if (hasTrouble(store)) {
    app.notify(messages.notAdded, 'bad');
    return;
  }
  store.setSetting(setting, id);
  if (old) store.removeCollection(old.id);
  if (old?.id === id) store.addCollection(collection);
  bench.shelved = level.setup.position;
  bench.markSaved();
  app.notify(messages.added(title, at + 1), 'good');
}

function hasTrouble(store: Store): boolean {
  let warned = false;
  const unsubscribe = store.onWarning(() => {
    warned = true;
  });
  unsubscribe();
  return warned;
}
