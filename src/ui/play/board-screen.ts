import type { Point } from '../../core/grid.js';
import type { GameModule } from '../../core/module.js';
import type { Session } from '../../core/session.js';
import type { Size } from '../../terminal/cells.js';
import type { Key } from '../../terminal/input.js';
import type { App } from '../app.js';
import { capitalised, dialogOf, dialogWidth, MenuDialog } from '../kit/dialogs.js';
import { hintsOf } from '../kit/hints.js';
import { type Command, command, keyLabel, runKey } from '../kit/keys.js';
import { BLANK, fact, type Line, type Span } from '../kit/lines.js';
import { GAP, type Item, Menu } from '../kit/menu.js';
import { DIALOG_FRAME, type Dialog, dialogSize, type KeyHint, type Page } from '../kit/page.js';
import type { Screen } from '../kit/screen.js';
import { messages as common } from '../messages.js';
import { helpScreen } from '../screens/help.js';
import { SettingsScreen } from '../screens/settings.js';
import { boardBody, boardRoom, panelWidth, terminalFor } from './board-page.js';
import { BoardPane } from './board-pane.js';
import { messages } from './messages.js';
import { moveList } from './move-list.js';

/** A question or a result at the foot of the panel. It takes the arrows and Fire, and leaves the board in view. */
export interface Card {
  readonly title: string;
  lines(width: number): readonly Line[];
  readonly items: readonly Item[];
}

const MENU_WIDTH = 23;

/** A board beside its panel, with commands, a menu and help: what playing and watching have in common. */
export abstract class BoardScreen implements Screen {
  protected readonly pane: BoardPane;
  protected readonly stopFollowing: () => void;
  private readonly cardMenu = new Menu(() => this.card()?.items ?? []);
  private cardCorner: Dialog['corner'];

  constructor(
    protected readonly app: App,
    protected readonly module: GameModule,
    protected readonly session: Session,
    interactive: boolean,
  ) {
    this.pane = new BoardPane(app, module, session, interactive);
    this.stopFollowing = session.subscribe(() => this.cardMenu.select(0));
  }

  /** After the game's name, in the top row. */
  protected abstract subtitle(): string;
  /** The panel above the move list. */
  protected abstract facts(room: Size): readonly Line[];
  /** Shown in the panel. */
  protected abstract commands(): Command[];
  /** In the menu, before the entries that every board has. */
  protected abstract menuCommands(): Command[];
  /** What the arrows and Fire do. */
  protected abstract controlHints(): KeyHint[];
  /** An arrow, Fire or Escape. False if it did nothing. */
  protected abstract steer(key: Key): boolean;
  abstract status(): readonly Span[];

  protected card(): Card | null {
    return null;
  }

  protected clickBoard?(point: Point): void;
  protected clickMove?(ply: number): void;

  /** Runs `go` when the player may leave. */
  protected leave(go: () => void): void {
    go();
  }

  protected footerCommands(): Command[] {
    return [
      command(['?', 'f1'], common.help, () => this.app.push(this.help())),
      command(['m', 'escape'], common.menu, () => this.openMenu()),
      command('q', common.quit, () => this.leave(() => this.app.quit())),
    ];
  }

  protected footer(): KeyHint[] {
    return hintsOf(this.footerCommands(), this.app.look.language);
  }

  minimum(): Size {
    return terminalFor(this.leastRoom);
  }

  page(): Page {
    const { app, pane } = this;
    const scene = pane.scene();
    const card = this.dialog();
    const { body, corner } = boardBody(app, {
      minimum: this.leastRoom,
      draw: (room) => pane.draw(room, scene),
      click: (point) => this.clickBoard?.(point),
      lines: (room) => {
        const boardFacts = (pane.view.facts?.(scene, app.look) ?? []).map(({ label, value }) =>
          fact(app.t(label), value),
        );
        const facts = [...this.facts(room), ...boardFacts, BLANK];
        const listRoom = { width: room.width, height: room.height - facts.length };
        return [
          ...facts,
          ...moveList(app, this.module, this.session, listRoom, (ply) => this.clickMove?.(ply)),
        ];
      },
      keys: [
        ...this.controlHints(),
        ...hintsOf([...this.commands(), ...pane.optionCommands()], app.look.language),
      ],
      reserved: card ? dialogSize(card).height : undefined,
    });
    this.cardCorner = corner;
    const title = [app.t(this.module.name), this.subtitle()].filter(Boolean).join(' · ');
    return { title, body, footer: this.footer() };
  }

  dialog(): Dialog | null {
    const { app } = this;
    const card = this.card();
    if (!card) return null;
    const width = dialogWidth(app, this.cardWidth);
    return { ...dialogOf(app, card.title, width, card.lines(width), this.cardMenu), corner: this.cardCorner };
  }

  key(key: Key): void {
    if (this.card() ? this.cardMenu.key(key) : this.steer(key)) return;
    runKey([...this.allCommands(), ...this.footerCommands()], key);
  }

  close(): void {
    this.pane.close();
    this.stopFollowing();
  }

  protected itemOf(each: Command): Item {
    return { label: this.app.t(capitalised(each.label)), run: each.run };
  }

  protected get homeCommand(): Command {
    return command([], messages.toLauncher, () => this.leave(() => this.app.home()));
  }

  private get cardWidth(): number {
    const panel = panelWidth(this.app, this.leastRoom);
    return panel ? panel - DIALOG_FRAME.width : MENU_WIDTH;
  }

  private get leastRoom(): Size {
    return this.pane.view.minimum(this.session.state);
  }

  private allCommands(): Command[] {
    const zoom = this.pane.zoomCommands(() => boardRoom(this.app, this.leastRoom));
    return [...this.menuCommands(), ...this.commands(), ...this.pane.optionCommands(), ...zoom];
  }

  private help(): Screen {
    const hints = hintsOf([...this.allCommands(), ...this.footerCommands()], this.app.look.language);
    return helpScreen(this.app, this.module, [...this.controlHints(), ...hints]);
  }

  private openMenu(): void {
    const { app } = this;
    const entries = (commands: readonly Command[]): Item[] =>
      commands.map((each) => ({ ...this.itemOf(each), value: keyLabel(each), key: each.keys[0] }));
    const general = [
      command([], messages.settings, () => app.push(new SettingsScreen(app))),
      this.homeCommand,
      ...this.footerCommands().filter(({ label }) => label === common.quit),
    ];
    const items = (): Item[] => [
      { label: app.t(capitalised(common.back)), value: 'Esc', run() {} },
      ...entries([...this.menuCommands(), ...this.commands(), ...this.pane.optionCommands()]),
      GAP,
      ...entries(general),
    ];
    const menu = new MenuDialog(app, messages.menuTitle, items);
    menu.placement = () => ({ width: Math.max(MENU_WIDTH, this.cardWidth), corner: this.cardCorner });
    app.push(menu);
  }
}
