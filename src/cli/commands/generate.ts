import type { Level } from '../../core/level.js';
import type { GameModule } from '../../core/module.js';
import { fail, must, type Result } from '../../core/result.js';
import { DIFFICULTIES } from '../../core/search.js';
import { games } from '../../games/registry.js';
import { outcomeOf } from '../../search/jobs.js';
import { exportLevels } from '../../store/export.js';
import { type Command, EXIT, type Invocation } from '../command.js';
import { flags, optionFlags } from '../flags.js';
import { messages as common } from '../messages.js';
import { choiceParameter, gameParameter, integerParameter } from '../parameters.js';
import { listLevels, seedOf } from '../selection.js';
import { messages } from './search-messages.js';

const MAX_COUNT = 10_000;

const game = gameParameter((module) => module.solver);
const count = integerParameter('count', messages.flags.count, 1, MAX_COUNT);
const difficulty = choiceParameter('difficulty', messages.flags.difficulty, DIFFICULTIES);
const puzzleOptions = optionFlags.filter(({ name }) =>
  games.some(({ solver, options }) => solver && options.some((option) => option.name === name)),
);

export const generate: Command = {
  name: 'generate',
  summary: messages.commands.generate,
  operands: [game],
  flags: [{ ...flags.seed, about: messages.flags.seed }, count, difficulty, ...puzzleOptions, flags.json],
  examples: [
    { line: 'qiguan generate sokoban --difficulty hard --count 10', about: messages.examples.generatePack },
    { line: 'qiguan generate maze --size 12x8 --seed 7 --json', about: messages.examples.generateMaze },
  ],
  async run(invocation) {
    const { args, environment, print } = invocation;
    const module = args.operand(game);
    const first = seedOf(args);
    for (let made = 0; made < (args.get(count) ?? 1); made++) {
      const level = await newLevel(module, invocation, (first + made) >>> 0);
      if (environment.signal.aborted) break;
      if (!level.ok) return level;
      if (args.get(flags.json)) await print(jsonLine(module, level.value));
      else {
        const { text } = must(await exportLevels(module, [level.value], 'map'));
        await print(`${made > 0 ? '\n' : ''}${text.trimEnd()}`);
      }
    }
    return EXIT.done;
  },
};

/** By the game's own options if any is given, as `--size` for a maze; otherwise by difficulty. */
async function newLevel(module: GameModule, invocation: Invocation, seed: number): Promise<Result<Level>> {
  const { args, environment } = invocation;
  const option = puzzleOptions.find((flag) => args.has(flag));
  if (!option) {
    const searcher = await environment.searcher();
    return outcomeOf(
      searcher.generate(module.rules.id, seed, args.get(difficulty) ?? 'medium'),
      environment.signal,
    );
  }
  if (args.has(difficulty)) return fail(common.conflict(difficulty.name, option.name));
  const listing = await listLevels(module, invocation, seed, true);
  return listing.ok ? listing.value.levels[0] : listing;
}

function jsonLine({ rules }: GameModule, { setup, solution }: Level): string {
  return JSON.stringify({ position: rules.position(must(rules.start(setup))), solution });
}
