import { LANGUAGES, type Language, type Text, verbatim } from '../../core/text.js';
import { games } from '../../games/registry.js';
import { ListScreen } from '../kit/list-screen.js';
import { choice, type Item } from '../kit/menu.js';
import type { Paint } from '../kit/page.js';
import { messages as common } from '../messages.js';
import { settingItem } from '../play/choices.js';
import { ZOOMS } from '../settings.js';
import { messages } from './messages.js';
import { Previews } from './preview.js';

/** Each in its own tongue, so that it can be found from the other. */
const LANGUAGE_NAMES: Readonly<Record<Language, string>> = { en: 'English', zh: '简体中文' };

function choicesOf(labels: Readonly<Record<string, Text>>): { value: string; label: Text }[] {
  return Object.entries(labels).map(([value, label]) => ({ value, label }));
}

export class SettingsScreen extends ListScreen {
  private readonly previews = new Previews(this.app);

  protected title(): string {
    return this.app.t(messages.settings);
  }

  protected items(): Item[] {
    const { app } = this;
    const languages = LANGUAGES.map((value) => ({ value, label: LANGUAGE_NAMES[value] }));
    const switches = choicesOf(common.switches);
    const zooms = ZOOMS.map((value) => ({
      value,
      label: value === 'auto' ? messages.fitsWindow : verbatim(value),
    }));
    return [
      choice(app.t(messages.language), languages, app.look.language, (value) => app.set('language', value)),
      settingItem(app, 'theme', messages.theme, choicesOf(messages.themes)),
      settingItem(app, 'ascii', messages.ascii, switches),
      settingItem(app, 'animations', messages.animations, switches.toReversed()),
      settingItem(app, 'zoom', messages.boardSize, zooms),
      settingItem(app, 'notation', messages.notation, choicesOf(messages.notations)),
      settingItem(app, 'countdown', messages.countdown, switches),
    ];
  }

  protected override preview(): Paint {
    const [level] = this.previews.levels(games[0]);
    return level ? this.previews.level(games[0], level, () => []) : this.previews.none(() => []);
  }
}
