import { findGame } from '../../src/games/registry.js';
import type { Searcher } from '../../src/search/searcher.js';
import { type Host, runTask, SOLVE_MEMORY_MB, searcherOver } from '../../src/search/tasks.js';

/** Searches on the calling thread, which does nothing else meanwhile. */
export function inlineSearcher(find: Host['findGame'] = findGame): Searcher {
  let closed = false;
  return searcherOver(
    (task, onProgress) => {
      let stopped = false;
      const result = runTask(task, {
        memoryMb: SOLVE_MEMORY_MB,
        findGame: find,
        begin() {},
        stopped: () => stopped || closed,
        report: (progress) => onProgress?.(progress),
      });
      const stop = (): void => {
        stopped = true;
      };
      return { result, stop };
    },
    async () => {
      closed = true;
    },
  );
}
