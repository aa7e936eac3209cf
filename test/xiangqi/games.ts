import { Random } from '../../src/core/random.js';
import { must } from '../../src/core/result.js';
import { Session } from '../../src/core/session.js';
import { OPENING_FEN } from '../../src/games/xiangqi/fen.js';
import { rules } from '../../src/games/xiangqi/rules.js';

export function played(
  position: string,
  moves: string | readonly string[] = [],
  options?: Record<string, string>,
) {
  const words = typeof moves === 'string' ? moves.split(' ').filter(Boolean) : moves;
  return must(Session.open(rules, { position, options }, words));
}

export function randomGame(seed: number, plies: number, position = OPENING_FEN) {
  const random = new Random(seed);
  const session = played(position);
  while (!session.outcome && session.ply < plies) must(session.play(random.pick(session.legal())));
  return session;
}

/** Both sides' soldiers are across the river, where they soon stand two and three to a file. */
export const CROWDED_SOLDIERS = '3k5/4a4/2P1P4/2P1P4/4P4/2p3p2/2p3p2/6p2/4A4/5K3 w';
