import type { GameModule } from '../../core/module.js';
import { fail, must, ok, type Result } from '../../core/result.js';
import { USUAL_TIME_MS } from '../../core/search.js';
import type { Session } from '../../core/session.js';
import { games } from '../../games/registry.js';
import { lineOf, outcomeOf } from '../../search/jobs.js';
import type { TimedSolution } from '../../search/searcher.js';
import { type Command, EXIT } from '../command.js';
import { flags, levelFlags } from '../flags.js';
import { messages as common } from '../messages.js';
import { type Arguments, choiceParameter, choose, gameParameter } from '../parameters.js';
import { ProgressBar } from './progress-bar.js';
import { messages } from './search-messages.js';
import { about, all, targetsOf } from './targets.js';

const game = gameParameter((module) => module.solver);
const optimise = choiceParameter('optimise', messages.flags.optimise, [
  ...new Set(games.flatMap(({ optimisable }) => optimisable ?? [])),
]);

export const solve: Command = {
  name: 'solve',
  summary: messages.commands.solve,
  operands: [game],
  flags: [all, optimise, flags.time, ...levelFlags, flags.json],
  examples: [
    { line: 'qiguan solve klotski | qiguan klotski', about: messages.examples.solveAndPlay },
    { line: 'qiguan solve sokoban --level 9 --optimise pushes', about: messages.examples.solveBest },
    { line: 'qiguan solve sokoban --file pack.xsb --all --time 1000', about: messages.examples.solveAll },
  ],
  async run(invocation) {
    const { args, environment, language, print, warn } = invocation;
    const module = args.operand(game);
    const measure = measureOf(module, args);
    if (!measure.ok) return measure;
    const targets = await targetsOf(module, invocation);
    if (!targets.ok) return targets;
    const request = { optimise: measure.value, timeMs: args.get(flags.time) ?? USUAL_TIME_MS.level };
    const searcher = await environment.searcher();
    const bar = new ProgressBar(environment.errors, args.get(all) === true);
    const total = targets.value.length;
    let solved = 0;
    let readable = 0;
    for (const [done, target] of targets.value.entries()) {
      bar.draw(done / total, messages.tally(solved, done, total)[language]);
      const session = target.open();
      const found = session.ok
        ? await outcomeOf(searcher.solve(lineOf(session.value), request), environment.signal)
        : session;
      bar.clear();
      if (environment.signal.aborted) break;
      if (session.ok) readable++;
      const report = session.ok && found.ok ? reportOf(module, session.value, found.value) : null;
      if (report?.status === 'solved') solved++;
      if (!found.ok) warn(about(target, found.error.text));
      if (args.get(flags.json)) {
        if (report) await print(JSON.stringify({ level: target.number, ...report }));
        continue;
      }
      if (report?.status === 'unsolvable') warn(about(target, messages.unsolvable));
      if (report?.status === 'timeout') warn(about(target, messages.timeout(request.timeMs)));
      // With --all, an empty line keeps each solution on the line of its level's number.
      if (report?.status === 'solved' || args.get(all)) await print(report?.solution ?? '');
    }
    if (solved === total) return EXIT.done;
    return readable > 0 ? EXIT.refused : EXIT.usage;
  },
};

function measureOf({ optimisable, name }: GameModule, args: Arguments): Result<string | undefined> {
  const wanted = args.get(optimise);
  if (wanted === undefined) return ok(undefined);
  if (!optimisable) return fail(common.notForGame(optimise.name, name));
  const chosen = choose(wanted, optimisable);
  return chosen.ok ? chosen : fail(common.concerning(`--${optimise.name}`, chosen.error.text));
}

interface Report {
  readonly status: TimedSolution['status'];
  readonly solution: string | null;
  readonly [field: string]: unknown;
}

/** The counts come from playing the solution, so one that the rules refuse is never printed. */
function reportOf({ rules, moveSeparator }: GameModule, session: Session, found: TimedSolution): Report {
  const counts = (): Record<string, number> => ({ moves: session.ply, ...rules.counters?.(session.state) });
  const before = Object.entries(counts());
  const ms = Math.round(found.ms);
  if (found.status !== 'solved') {
    const unknown = Object.fromEntries(before.map(([name]) => [name, null]));
    return { status: found.status, solution: null, ...unknown, optimal: false, ms };
  }
  must(session.play(found.moves));
  if (!session.outcome) throw new Error('the solution does not finish the level');
  const after = counts();
  const added = Object.fromEntries(before.map(([name, count]) => [name, after[name] - count]));
  return {
    status: 'solved',
    solution: found.moves.join(moveSeparator),
    ...added,
    optimal: found.optimal,
    ms,
  };
}
