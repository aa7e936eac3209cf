import type { Text } from '../../core/text.js';
import type { App } from '../app.js';
import { messages } from './messages.js';

/** The launcher's rows on a server; none elsewhere. */
export function lobbyEntries(app: App): [title: Text, about: Text, run: () => void][] {
  const { lobby } = app.facilities;
  if (!lobby) return [];
  const enterLobby = (): void =>
    app.after(import('./lobby-screen.js'), ({ LobbyScreen }) => app.push(new LobbyScreen(app, lobby)));
  const showResults = (): void =>
    app.after(import('./best-screen.js'), ({ BestScreen }) => BestScreen.open(app, lobby));
  return [
    [messages.lobby, messages.lobbyAbout, enterLobby],
    [messages.bestResults, messages.bestAbout, showResults],
  ];
}

/** Tells a visitor that their game is waiting, or that nothing of theirs will. */
export function greetVisitor(app: App): void {
  const tables = app.facilities.lobby?.tables() ?? [];
  if (tables.some(({ seat, over }) => seat !== null && !over)) app.notify(messages.seatKept);
  else if (app.facilities.guest) app.notify(messages.guest, 'muted');
}
