// Solves the first Sokoban level by breadth-first search over the rules, and prints it as a SOK record.
// node examples/library-bot.js
import { bundledLevels, exportLevels, must, Session, sokoban } from 'qiguan';

/** States are immutable, so a search may keep as many as it likes. */
function shortestWin(rules, start) {
  const queue = [{ state: start, moves: [] }];
  const seen = new Set([rules.position(start)]);
  for (const { state, moves } of queue) {
    if (rules.outcome(state)) return moves;
    for (const move of rules.legal(state)) {
      const next = must(rules.play(state, move)).state;
      const position = rules.position(next);
      if (!seen.has(position)) queue.push({ state: next, moves: [...moves, move] });
      seen.add(position);
    }
  }
  return null;
}

const [first] = await bundledLevels(sokoban);
const { title, setup } = must(first);
const session = must(Session.open(sokoban.rules, setup));
must(session.play(shortestWin(sokoban.rules, session.state)));

const solution = session.history().join('');
console.log(must(await exportLevels(sokoban, [{ title, setup, solution }], 'sok')).text);
console.log(`${session.outcome.reason} in ${session.ply} moves`);
