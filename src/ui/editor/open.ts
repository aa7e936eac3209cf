import { draftFrom, type Editor } from '../../core/editor.js';
import type { Level } from '../../core/level.js';
import type { GameModule } from '../../core/module.js';
import type { Session } from '../../core/session.js';
import type { App } from '../app.js';
import { aboutOf, type Subject } from './work.js';

/** Loads the editor, which nothing else needs, and shows it over the screen in view. */
function load(
  app: App,
  module: GameModule,
  next: (editor: Editor, show: (subject?: Subject) => void) => void,
): void {
  app.after(Promise.all([module.editor?.(), import('./editor-screen.js')]), ([editor, { EditorScreen }]) => {
    if (editor) next(editor, (subject) => EditorScreen.open(app, module, editor, subject));
  });
}

export function mayEdit(app: App, module: GameModule): boolean {
  return app.facilities.files && module.editor !== undefined;
}

export function openEditor(app: App, module: GameModule, subject?: Subject): void {
  load(app, module, (_, show) => show(subject));
}

/** Opens the editor on the position that a game of `level` has reached. */
export function editPosition(app: App, module: GameModule, level: Level, { state, ply }: Session): void {
  load(app, module, (editor, show) => {
    const draft = draftFrom(editor, state);
    if (draft.ok) show({ draft: draft.value, about: aboutOf(level, ply) });
    else app.refuse(draft.error);
  });
}
