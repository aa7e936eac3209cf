// npx tsx bench/gomoku-strengths.ts [--games N] [--time MS] [STRENGTH…]
// Plays each strength against the one below it. Only `master` uses the time; the others are limited by nodes.
import { parseArgs } from 'node:util';
import { must } from '../src/core/result.js';
import { plainBudget, STRENGTHS, type Strength } from '../src/core/search.js';
import { Session } from '../src/core/session.js';
import { engine } from '../src/games/gomoku/engine/index.js';
import { rules } from '../src/games/gomoku/rules.js';
import type { GomokuState } from '../src/games/gomoku/state.js';
import { readOpenings } from './match/openings.js';

const TARGET = 0.7;

const { values, positionals } = parseArgs({
  options: { games: { type: 'string', default: '40' }, time: { type: 'string', default: '200' } },
  allowPositionals: true,
});
const games = Number(values.games);
const openings = readOpenings(rules.id, undefined);

/** The stronger player's points. It is Black in even games. */
function play(game: number, stronger: Strength, weaker: Strength): number {
  const session = must(
    Session.open<GomokuState>(rules, { position: '' }, openings[(game >> 1) % openings.length]),
  );
  const side = rules.sides[game % 2];
  while (!session.outcome) {
    const strength = session.turn === side ? stronger : weaker;
    const budget = plainBudget(strength === 'master' ? Number(values.time) : Number.POSITIVE_INFINITY, 256);
    must(session.play(engine.think(session.state, { strength, seed: game }, budget).best));
  }
  return session.outcome.winner ? Number(session.outcome.winner === side) : 0.5;
}

for (const [below, stronger] of STRENGTHS.slice(1).entries()) {
  if (positionals.length > 0 && !positionals.includes(stronger)) continue;
  let points = 0;
  for (let game = 0; game < games; game++) points += play(game, stronger, STRENGTHS[below]);
  console.log(
    `${stronger} against ${STRENGTHS[below]}: ${points} of ${games}, ${((100 * points) / games).toFixed(1)}%`,
  );
  if (points < TARGET * games) process.exitCode = 1;
}
