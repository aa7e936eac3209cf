import type { Text } from '../../core/text.js';
import { LINK_LIMITS, TABLE_LIMITS } from '../../net/limits.js';
import type { Mirror } from '../../net/mirror.js';
import { messages } from './messages.js';

/** Waits until something holds of the table, or the wait is called off. */
export function until(
  mirror: Mirror,
  holds: () => boolean,
  signal: AbortSignal,
  mostMs?: number,
): Promise<void> {
  return new Promise((resolve) => {
    const end = (): void => {
      unsubscribe();
      clearTimeout(limit);
      signal.removeEventListener('abort', end);
      resolve();
    };
    const unsubscribe = mirror.subscribe(() => holds() && end());
    const limit = mostMs === undefined ? undefined : setTimeout(end, mostMs);
    signal.addEventListener('abort', end);
    if (signal.aborted || holds()) end();
  });
}

/**
 * Does for a script what a person would: declines take-backs, claims the game from an opponent who stays away,
 * and gives up on a host that does. Returns the way to stop.
 */
export function attend(mirror: Mirror, warn: (text: Text) => void): () => void {
  let [link, status] = [mirror.link, mirror.opponent?.status];
  let patience: NodeJS.Timeout | undefined;
  const giveUp = (): void => mirror.close({ code: 'unreachable', reason: messages.hostGone });
  const unsubscribe = mirror.subscribe(({ type }) => {
    if (type !== 'change') return;
    const { table, seat, session, opponent } = mirror;
    if (mirror.link !== link) {
      clearTimeout(patience);
      if (mirror.link === 'down') patience = setTimeout(giveUp, TABLE_LIMITS.graceMs);
      if (mirror.link !== 'closed') warn(mirror.link === 'up' ? messages.linkBack : messages.linkDown);
    } else if (opponent?.status !== status && !session.outcome) {
      if (opponent?.status === 'away') warn(messages.opponentAway);
      else if (opponent && status === 'away') warn(messages.opponentBack);
    }
    [link, status] = [mirror.link, opponent?.status];
    if (link !== 'up' || seat === null) return;
    // Not at once: a table in this process has yet to tell the others what it is being answered about.
    if (table.claimable) queueMicrotask(() => mirror.claim());
    else if (table.proposal && table.proposal.by !== seat) queueMicrotask(() => mirror.answer(false));
  });
  return () => {
    clearTimeout(patience);
    unsubscribe();
  };
}

/** The last move may have gone into a dead link, so a host stays until the opponent leaves or is seen to be there. */
export async function resultDelivered(mirror: Mirror, signal: AbortSignal): Promise<void> {
  if (!mirror.session.outcome) return;
  const { silenceMs, pingMs } = LINK_LIMITS;
  await until(mirror, () => mirror.opponent?.status !== 'here', signal, silenceMs + pingMs);
  await until(mirror, () => mirror.opponent?.status !== 'away', signal, TABLE_LIMITS.graceMs);
}
