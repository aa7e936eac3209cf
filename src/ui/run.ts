import type { App } from './app.js';
import { openEditor } from './editor/open.js';
import type { Entrance, Facilities, Preferences } from './launch.js';
import { Loop } from './loop.js';
import { Starter } from './play/starter.js';
import { Launcher } from './screens/launcher.js';

/** Shows the screens until the player leaves. The terminal is restored however that comes about. */
export function runScreen(
  entrance: Entrance,
  facilities: Facilities,
  preferences: Preferences,
): Promise<void> {
  return new Promise((resolve, reject) => {
    const loop = new Loop(facilities, preferences, (error) =>
      error === undefined ? resolve() : reject(error),
    );
    const launcher = new Launcher(loop.app);
    loop.app.push(launcher);
    loop.app.guarded(() => enter(loop.app, launcher, entrance))();
  });
}

function enter(app: App, launcher: Launcher, entrance: Entrance): void {
  if (entrance.screen === 'launcher') app.driver.hold(launcher.prepare());
  else if (entrance.screen === 'edit') openEditor(app, entrance.module, entrance.subject);
  else if (entrance.screen === 'network') entrance.open(app);
  else if (entrance.screen === 'game') new Starter(app, entrance.module).usual();
  else new Starter(app, entrance.module).start(entrance.start);
}
