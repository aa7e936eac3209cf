import type { GameModule } from '../../core/module.js';
import type { Text } from '../../core/text.js';
import { games } from '../../games/registry.js';
import type { SaveSummary } from '../../store/store.js';
import type { Size } from '../../terminal/cells.js';
import { MenuDialog } from '../kit/dialogs.js';
import { type Command, command } from '../kit/keys.js';
import { ListScreen, type PreviewedItem } from '../kit/list-screen.js';
import { GAP, type Item } from '../kit/menu.js';
import type { Pane } from '../kit/page.js';
import { greetVisitor, lobbyEntries } from '../lobby/entries.js';
import { messages as common } from '../messages.js';
import { Starter } from '../play/starter.js';
import { banner } from './banner.js';
import { FileBrowser } from './file-browser.js';
import { GameMenu, gamePreview } from './game-menu.js';
import { messages } from './messages.js';
import { MyGames, saveItem } from './my-games.js';
import { captionOf, Previews } from './preview.js';
import { SettingsScreen } from './settings.js';

/** How far back Continue looks for a game that can go on here. */
const SAVES_CONSIDERED = 5;

/** The first screen, which stays under all the others. */
export class Launcher extends ListScreen {
  private readonly previews = new Previews(this.app);
  private latest: SaveSummary | undefined;
  private stale = true;

  /** Reads what the first frame shows. */
  prepare(): Promise<void> {
    greetVisitor(this.app);
    return this.previews.load(games[0]);
  }

  focus(): void {
    this.stale = true;
  }

  protected title(): string {
    return '';
  }

  protected override banner(spare: Size): Pane | null {
    return banner(this.app, spare);
  }

  protected override commands(): Command[] {
    return [command('q', common.quit, () => this.app.quit())];
  }

  protected items(): PreviewedItem[] {
    const { app } = this;
    const puzzles = games.filter(({ solver }) => solver).map((module) => new Starter(app, module));
    const pick = (
      title: Text,
      about: Text,
      start: (starter: Starter) => void,
      more: () => Item[],
    ): PreviewedItem => {
      const rows = (): Item[] =>
        puzzles.map((starter) => ({ label: app.t(starter.module.name), run: () => start(starter) }));
      return this.entry(title, about, () =>
        app.push(new MenuDialog(app, title, () => [...rows(), ...more()])),
      );
    };
    const openFile = this.entry(messages.openFile, messages.openFileAbout, () =>
      app.push(new FileBrowser(app)),
    );
    return [
      ...this.continueItems(),
      ...games.map((module, index) => this.gameItem(module, index + 1)),
      GAP,
      ...lobbyEntries(app).map((entry) => this.entry(...entry)),
      pick(
        messages.daily,
        messages.dailyAbout,
        (starter) => starter.daily(),
        () => [],
      ),
      pick(
        messages.random,
        messages.randomAbout,
        (starter) => starter.random(),
        () => [GAP, puzzles[0].choices.difficultyItem()],
      ),
      ...(app.facilities.files ? [...this.networkItems(), openFile] : []),
      this.entry(messages.myGames, messages.myGamesAbout, () => app.push(new MyGames(app))),
      this.entry(messages.settings, messages.settingsAbout, () => app.push(new SettingsScreen(app))),
      this.entry(messages.quit, messages.myGamesAbout, () => app.quit()),
    ];
  }

  private entry(title: Text, about: Text, run: () => void): PreviewedItem {
    return { label: this.app.t(title), run, preview: this.previews.none(captionOf(this.app, title, about)) };
  }

  private networkItems(): PreviewedItem[] {
    const { app } = this;
    return [
      this.entry(messages.host, messages.hostAbout, () =>
        app.after(import('../net/host-screen.js'), ({ HostScreen }) => app.push(new HostScreen(app))),
      ),
      this.entry(messages.join, messages.joinAbout, () =>
        app.after(import('../net/join-screen.js'), ({ JoinScreen }) => app.push(new JoinScreen(app))),
      ),
    ];
  }

  private continueItems(): PreviewedItem[] {
    const { app } = this;
    if (this.stale) {
      const saves = app.facilities.store.saves({ finished: false, limit: SAVES_CONSIDERED });
      const latest = saves.find(({ match }) => match.opponent !== 'remote');
      // The rows move when Continue comes or goes, and a game just left is the likeliest choice.
      if (latest?.id !== this.latest?.id) this.menu.select(0);
      [this.latest, this.stale] = [latest, false];
    }
    const item = this.latest && saveItem(app, this.previews, this.latest);
    return item ? [{ ...item, label: app.t(messages.continue), value: item.game }] : [];
  }

  private gameItem(module: GameModule, number: number): PreviewedItem {
    const { app, previews } = this;
    const { language, ascii } = app.look;
    return {
      label: app.t(module.name),
      value: language === 'zh' ? module.name.en : ascii ? '' : module.name.zh,
      key: `${number}`,
      run: () => app.after(previews.load(module), () => app.push(new GameMenu(app, module, previews))),
      preview: (room) =>
        gamePreview(new Starter(app, module), previews, captionOf(app, module.name, module.summary))(room),
    };
  }
}
