import type { Outcome } from './game.js';

/** The only way in which a puzzle ends. */
export const SOLVED: Outcome = { status: 'won', winner: null, reason: 'solved' };
