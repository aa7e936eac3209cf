import { setTimeout } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

/** Buffers are freed on another thread, and weak maps let go a collection late. */
const COLLECTIONS = 3;
const PAUSE_MS = 30;

/** The bytes of this process's live objects and buffers. */
export async function heapBytes() {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc');
  for (let round = 0; round < COLLECTIONS; round++) {
    collect();
    await setTimeout(PAUSE_MS);
  }
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}
