import { Collections } from './collections.js';
import { type Disk, withQuota } from './disk.js';
import { Results } from './results.js';
import { Saves } from './saves.js';
import { SettingsFile } from './settings.js';
import { Shelf } from './shelf.js';
import type { Store } from './store.js';

export interface StoreOptions {
  /** Past this many bytes, the disk counts as full. */
  readonly quotaBytes?: number;
}

/** `home` is how warnings name the place. */
export function storeOn(disk: Disk, home: string, { quotaBytes }: StoreOptions): Store {
  // A store with a quota is a visitor's, whose warnings must not show the server's paths.
  const shelf = quotaBytes === undefined ? new Shelf(disk, home) : new Shelf(withQuota(disk, quotaBytes), '');
  const settings = new SettingsFile(shelf);
  const results = new Results(shelf);
  const saves = new Saves(shelf, results);
  const collections = new Collections(shelf);
  return {
    settings: () => settings.get(),
    setSetting: (name, value) => settings.set(name, value),
    record: (match, session, resumes) => saves.record(match, session, resumes),
    saves: (filter) => saves.list(filter),
    load: (id) => saves.load(id),
    discard: (id) => saves.discard(id),
    best: (game, setup) => results.best(game, setup),
    tally: (game, opponent) => results.tally(game, opponent),
    collections: (game) => collections.list(game),
    addCollection: (collection) => collections.add(collection),
    removeCollection: (id) => collections.remove(id),
    onWarning: (listener) => shelf.onWarning(listener),
    flush() {
      saves.flush();
      results.flush();
    },
  };
}
