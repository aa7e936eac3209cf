import { setTimeout } from 'node:timers/promises';
import { type Credentials, type Found, joinTable, probe } from './client.js';
import { LINK_LIMITS } from './limits.js';
import type { Mirror } from './mirror.js';
import type { Refusal } from './protocol.js';
import { refusal } from './referee.js';
import type { Keeping } from './stored.js';
import { newToken } from './table.js';

export function hasFreeSeat({ table }: Found): boolean {
  return table.players.includes(null);
}

/** Whether this player sat there before, and the seat seems to be waiting for them. */
export function awaitsReturn(found: Found, keeping: Keeping): boolean {
  return !everyoneHere(found) && !hasFreeSeat(found) && keeping.tokenAt(found.table.id) !== undefined;
}

/** Sits down, in the same seat as before if an earlier process had one. */
export async function takeSeat(
  found: Found,
  { name, code }: Omit<Credentials, 'token'>,
  keeping: Keeping,
): Promise<Mirror | Refusal> {
  const { id } = found.table;
  const known = keeping.tokenAt(id);
  if (known ? await stillOccupied(found) : !hasFreeSeat(found)) return refusal('full');
  const token = known ?? newToken();
  // Stored first, so that a seat is never held by a token that was lost on the way.
  keeping.keepToken(id, token);
  return joinTable(found, { name, code, token });
}

function everyoneHere({ table }: Found): boolean {
  return table.players.every((player) => player?.status === 'here');
}

/** Another process with this data folder may be playing. If it is dead, the host notices within its time limit. */
async function stillOccupied(found: Found): Promise<boolean> {
  const { silenceMs, retryMs } = LINK_LIMITS;
  let latest: Found | Refusal = found;
  for (let waited = 0; 'table' in latest && everyoneHere(latest); waited += retryMs) {
    if (waited > silenceMs) return true;
    await setTimeout(retryMs);
    latest = await probe(found.address);
  }
  return false;
}
