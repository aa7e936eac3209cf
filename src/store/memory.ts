import type { Disk } from './disk.js';
import { type StoreOptions, storeOn } from './disk-store.js';
import type { Store } from './store.js';

interface MemoryFile {
  readonly text: string;
  readonly size: number;
  readonly modified: number;
}

/** A store that lasts as long as it is held: a guest's, or a test's. */
export function memoryStore(options: StoreOptions = {}): Store {
  return storeOn(memoryDisk(), '', options);
}

function memoryDisk(): Disk {
  const files = new Map<string, MemoryFile>();
  const put = (path: string, text: string, size: number): void =>
    void files.set(path, { text, size, modified: performance.timeOrigin + performance.now() });
  return {
    read: (path) => files.get(path)?.text ?? null,
    size: (path) => files.get(path)?.size ?? null,
    list: (folder) =>
      [...files]
        .filter(([path]) => path.slice(0, path.lastIndexOf('/')) === folder)
        .map(([path, { size, modified }]) => ({ name: path.slice(folder.length + 1), size, modified })),
    write: (path, text) => put(path, text, Buffer.byteLength(text)),
    append(path, text, expected) {
      const file = files.get(path);
      if (expected !== undefined && file?.size !== expected) return false;
      put(path, (file?.text ?? '') + text, (file?.size ?? 0) + Buffer.byteLength(text));
      return true;
    },
    move(from, to) {
      const file = files.get(from);
      files.delete(from);
      if (file) files.set(to, file);
      return file !== undefined;
    },
    remove: (path) => void files.delete(path),
    used: () => [...files.values()].reduce((total, { size }) => total + size, 0),
  };
}
