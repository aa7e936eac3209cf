// npx tsx bench/gomoku-wins.ts [--time MS] [--defender COMMAND]
// Plays out each reference win. The defender is `master` with as much time, or any Gomocup engine.
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { must } from '../src/core/result.js';
import { type Analysis, plainBudget } from '../src/core/search.js';
import { Session } from '../src/core/session.js';
import { engine } from '../src/games/gomoku/engine/index.js';
import { rules } from '../src/games/gomoku/rules.js';
import type { GomokuState } from '../src/games/gomoku/state.js';
import { outsideEngine } from '../src/search/outside/index.js';

const { values } = parseArgs({
  options: { time: { type: 'string', default: '1000' }, defender: { type: 'string' } },
});
const timeMs = Number(values.time);
const master = { strength: 'master', seed: 1 } as const;
const defender = values.defender ? must(outsideEngine(values.defender, rules.id)) : null;
const wins: { moves: string[]; plies: number; type: string }[] = JSON.parse(
  readFileSync(new URL('../test/fixtures/reference/gomoku-wins.json', import.meta.url), 'utf8'),
);

let overrunMs = 0;

function think(state: GomokuState): Analysis {
  const budget = plainBudget<Analysis>(timeMs, 256);
  const analysis = engine.think(state, master, budget);
  overrunMs = Math.max(overrunMs, budget.elapsed() - timeMs);
  return analysis;
}

async function defend(session: Session<GomokuState>): Promise<Analysis> {
  if (!defender) return think(session.state);
  const line = { game: rules.id, setup: session.setup, moves: session.history() };
  return must(await defender.think(line, { ...master, timeMs }).result);
}

let [won, proved] = [0, 0];
for (const [index, { moves, plies, type }] of wins.entries()) {
  const session = must(Session.open<GomokuState>(rules, { position: moves.join('') }));
  const attacker = session.turn;
  const first = think(session.state);
  session.play(first.best);
  while (!session.outcome) {
    must(session.play((session.turn === attacker ? think(session.state) : await defend(session)).best));
  }
  const success = session.outcome.winner === attacker;
  won += Number(success);
  proved += Number(first.mateIn !== null);
  const claim = first.mateIn === null ? 'no proof' : `proved in ${2 * first.mateIn - 1}`;
  console.log(
    `${index + 1}. ${type} in ${plies} plies: ${claim}, ${success ? 'won' : 'NOT WON'} in ${session.ply}`,
  );
}
await defender?.close();
console.log(
  `won ${won} of ${wins.length}, ${proved} proved at the first move; worst overrun ${overrunMs.toFixed(0)} ms`,
);
if (won < wins.length) process.exitCode = 1;
