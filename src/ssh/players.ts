import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { memoryStore } from '../store/memory.js';
import { openStore } from '../store/open.js';
import type { Store } from '../store/store.js';
import type { Identity } from './identity.js';
import { FIXED_LIMITS, type Limits } from './limits.js';

/** The use of a player's store. */
export interface Lease {
  readonly store: Store;
  /** Whether the store ends with the lease. */
  readonly guest: boolean;
  release(): void;
}

/** A folder for each key. A player's connections share one store, and so one quota. */
export class Players {
  private readonly open = new Map<string, { readonly store: Store; users: number }>();
  private readonly folder: string;

  constructor(
    serverFolder: string,
    private readonly limits: Pick<Limits, 'players' | 'storageBytes'>,
  ) {
    this.folder = join(serverFolder, 'players');
  }

  /** When there is no room for another player, a new key gets a guest's store. */
  lease({ key }: Identity): Lease {
    if (key === null || !this.hasRoomFor(key)) {
      return {
        store: memoryStore({ quotaBytes: FIXED_LIMITS.guestStorageBytes }),
        guest: true,
        release() {},
      };
    }
    const quotaBytes = this.limits.storageBytes;
    const entry = this.open.get(key) ?? {
      store: openStore(join(this.folder, key), { quotaBytes }),
      users: 0,
    };
    this.open.set(key, entry);
    entry.users++;
    const release = (): void => {
      entry.store.flush();
      if (--entry.users === 0) this.open.delete(key);
    };
    return { store: entry.store, guest: false, release };
  }

  /** A folder is made at the first write, so those who are here now count too. */
  private hasRoomFor(key: string): boolean {
    if (this.open.has(key) || existsSync(join(this.folder, key))) return true;
    const stored = existsSync(this.folder) ? readdirSync(this.folder) : [];
    return new Set([...stored, ...this.open.keys()]).size < this.limits.players;
  }
}
