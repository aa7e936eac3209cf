import { titleIn } from '../../core/level.js';
import { confirm } from '../kit/dialogs.js';
import { type Command, command } from '../kit/keys.js';
import { blankCells, type Span } from '../kit/lines.js';
import { ListScreen, type PreviewedItem } from '../kit/list-screen.js';
import { GAP } from '../kit/menu.js';
import type { Paint } from '../kit/page.js';
import { messages as common } from '../messages.js';
import type { KeptDraft } from './drafts.js';
import { messages } from './messages.js';
import { drawDraft } from './picture.js';
import type { Workbench } from './workbench.js';

interface DraftItem extends PreviewedItem {
  readonly id?: string;
}

/** The unsaved drafts other than the one in hand. */
export function otherDrafts({ drafts, id }: Workbench): KeptDraft[] {
  return drafts.list().filter((kept) => kept.id !== id);
}

/** Offers the drafts that were left unsaved, each with its picture. */
export class DraftList extends ListScreen<DraftItem> {
  private rows: DraftItem[];

  constructor(
    private readonly bench: Workbench,
    /** With no draft, for a blank board. */
    private readonly open: (kept?: KeptDraft) => void,
  ) {
    super(bench.app);
    this.rows = otherDrafts(bench).map((kept) => this.itemOf(kept));
  }

  status(): Span[] {
    return [{ text: this.app.t(messages.draftsAbout), tone: 'muted' }];
  }

  protected title(): string {
    return `${this.app.t(this.bench.module.name)} · ${this.app.t(messages.draftsTitle)}`;
  }

  protected items(): DraftItem[] {
    const { app, bench } = this;
    const blank = {
      label: app.t(messages.newLevel),
      run: () => this.open(),
      preview: this.picture(bench.editor.blank),
    };
    return [...this.rows, GAP, blank];
  }

  protected override commands(): Command[] {
    const { app, bench } = this;
    const id = this.menu.selected?.id;
    if (id === undefined) return super.commands();
    const remove = (): void =>
      confirm(app, common.remove, messages.removeDraft, () => {
        bench.drafts.discard(id);
        this.rows = this.rows.filter((row) => row.id !== id);
      });
    return [command(['delete', 'x'], common.remove, remove), ...super.commands()];
  }

  private itemOf(kept: KeptDraft): DraftItem {
    const { app } = this;
    const { language } = app.look;
    const when = {
      month: 'numeric',
      day: 'numeric',
      hour: '2-digit',
      minute: '2-digit',
      hourCycle: 'h23',
    } as const;
    return {
      id: kept.id,
      label: titleIn(language, kept.about) || app.t(messages.untitled),
      value: new Date(kept.updated).toLocaleString(language, when),
      run: () => this.open(kept),
      preview: this.picture(kept.draft),
    };
  }

  private picture(draft: KeptDraft['draft']): Paint {
    const { app } = this;
    const { module, editor } = this.bench;
    const marks = { editing: { cursor: { x: 0, y: 0 }, owner: draft }, cursorShown: false };
    return (room) => {
      const { cells } = drawDraft(app, module.rules.id, editor, editor.sketch(draft), room, marks);
      const page = blankCells(room, app.look);
      page.paste(cells, (room.width - cells.width) >> 1, (room.height - cells.height) >> 1);
      return page;
    };
  }
}
