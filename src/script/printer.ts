import { once } from 'node:events';
import type { Writable } from 'node:stream';

/** Writes a line, and waits while the reader is behind, so that unread output never piles up. */
export async function printLine(stream: Writable, line: string, signal: AbortSignal): Promise<void> {
  if (!stream.writable || stream.write(`${line}\n`)) return;
  // An abort or a broken stream ends the wait; whoever owns the stream deals with the cause.
  await once(stream, 'drain', { signal }).catch(() => {});
}
