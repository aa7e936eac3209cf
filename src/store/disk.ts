export interface FileInfo {
  readonly name: string;
  readonly size: number;
  /** Milliseconds since 1970. */
  readonly modified: number;
}

/**
 * The files under one home, by paths with `/`. A missing file or folder is no error; other trouble is thrown
 * as a system error with its `code`.
 */
export interface Disk {
  read(path: string): string | null;
  /** In bytes. */
  size(path: string): number | null;
  list(folder: string): FileInfo[];
  /** Replaces the whole file in one step, or not at all. */
  write(path: string, text: string): void;
  /**
   * Adds to a file, making it if need be. With `expected`, it adds only to a file of that size, and is false
   * if the file is gone or anyone else has written to it.
   */
  append(path: string, text: string, expected?: number): boolean;
  /** False if there is nothing at `from`. */
  move(from: string, to: string): boolean;
  remove(path: string): void;
  /** The bytes in all files. */
  used(): number;
}

export function systemError(code: string): Error {
  return Object.assign(new Error(code), { code });
}

/** The same disk, full once it holds `quota` bytes. */
export function withQuota(disk: Disk, quota: number): Disk {
  let used: number | null = null;
  const claim = (bytes: number): void => {
    // The running total only ever errs upwards, so it is checked before anything is refused.
    if (used === null || used + bytes > quota) used = disk.used();
    if (bytes > 0 && used + bytes > quota) throw systemError('EDQUOT');
    used += bytes;
  };
  return {
    ...disk,
    write(path, text) {
      claim(Buffer.byteLength(text) - (disk.size(path) ?? 0));
      disk.write(path, text);
    },
    append(path, text, expected) {
      claim(Buffer.byteLength(text));
      return disk.append(path, text, expected);
    },
  };
}
