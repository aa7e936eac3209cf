import type { Level } from '../../core/level.js';
import type { GameModule } from '../../core/module.js';
import { explain, type Result } from '../../core/result.js';
import { Session } from '../../core/session.js';
import type { Text } from '../../core/text.js';
import { bundledLevels } from '../../store/levels.js';
import { type App, sentence } from '../app.js';
import { views } from '../boards/index.js';
import { BLANK, blankCells, centred, type Line, paintLines, paragraph } from '../kit/lines.js';
import type { Paint } from '../kit/page.js';
import { stillScene } from '../play/scene.js';

export type Caption = (width: number) => readonly Line[];

const WIDEST_CAPTION = 56;

/** A board above its caption, both centred. The caption gives way where the board needs its rows. */
function boardPreview(app: App, session: Session | null, caption: Caption): Paint {
  return (room) => {
    const cells = blankCells(room, app.look);
    const view = session && views[session.rules.id];
    const wanted = caption(Math.min(WIDEST_CAPTION, room.width)).map(centred);
    const needed = view?.minimum(session?.state).height ?? 0;
    const lines = wanted.slice(0, Math.max(1, room.height - needed));
    const boardRoom = { width: room.width, height: room.height - lines.length };
    const board = session && view?.draw(stillScene(app, session), boardRoom, app.look).cells;
    const gap = board && board.height < boardRoom.height ? [BLANK] : [];
    const text = paintLines(
      [...gap, ...lines],
      { width: room.width, height: gap.length + lines.length },
      app.look,
    );
    const top = (room.height - text.height - (board?.height ?? 0)) >> 1;
    if (board) cells.paste(board, (room.width - board.width) >> 1, top);
    cells.paste(text, 0, top + (board?.height ?? 0));
    return cells;
  };
}

export function captionOf(app: App, title: Text, about: Text): Caption {
  return (width) => [
    ...paragraph(app.t(title), width, 'accent', true),
    ...paragraph(app.t(about), width, 'muted'),
  ];
}

/** Previews levels, keeping the session of the last one shown and fetching the bundled ones when first asked. */
export class Previews {
  private last: { readonly key: unknown; readonly session: Result<Session> } | null = null;
  private readonly bundled = new Map<GameModule, readonly Result<Level>[]>();

  constructor(private readonly app: App) {}

  /** Empty until they have been read. */
  levels(module: GameModule): readonly Result<Level>[] {
    if (!this.bundled.has(module)) this.load(module);
    return this.bundled.get(module) ?? [];
  }

  load(module: GameModule): Promise<void> {
    this.bundled.set(module, this.bundled.get(module) ?? []);
    return this.app.when(bundledLevels(module), (levels) => this.bundled.set(module, levels));
  }

  /** The caption alone. */
  none(caption: Caption): Paint {
    return boardPreview(this.app, null, caption);
  }

  level(module: GameModule, level: Result<Level>, caption: Caption): Paint {
    const open = (): Result<Session> =>
      level.ok ? Session.open(module.rules, level.value.setup, level.value.moves) : level;
    return this.session(level, open, caption);
  }

  /** `open` runs again only when `key` changes. */
  session(key: unknown, open: () => Result<Session>, caption: Caption): Paint {
    const { app } = this;
    return (room) => {
      if (!this.last || this.last.key !== key) this.last = { key, session: open() };
      const { session } = this.last;
      if (session.ok) return boardPreview(app, session.value, caption)(room);
      return this.none((width) => paragraph(sentence(app.t(explain(session.error))), width, 'bad'))(room);
    };
  }
}
