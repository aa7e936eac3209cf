import { resolve } from 'node:path';
import envPaths from 'env-paths';
import { type StoreOptions, storeOn } from './disk-store.js';
import { folderDisk } from './folder-disk.js';
import type { Store } from './store.js';

/** The store in the folder `home`, which is made at the first write. */
export function openStore(home: string, options: StoreOptions = {}): Store {
  return storeOn(folderDisk(home), home, options);
}

/** `QIGUAN_HOME`, or the platform's usual place for a program's data. */
export function homeOf({ QIGUAN_HOME }: Readonly<Record<string, string | undefined>>): string {
  return QIGUAN_HOME ? resolve(QIGUAN_HOME) : envPaths('qiguan', { suffix: '' }).data;
}
