import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { must } from '../src/core/result.js';
import { plainBudget } from '../src/core/search.js';
import { readPosition, xsbRows } from '../src/games/sokoban/board.js';
import { formats } from '../src/games/sokoban/formats/index.js';
import { rules } from '../src/games/sokoban/rules.js';
import type { SokobanState } from '../src/games/sokoban/state.js';
import { festivalSolutions } from './sokoban/festival.js';
import { bundled } from './timing.js';

interface Suite {
  readonly file: string;
  readonly seconds: number;
  readonly optimise?: 'pushes' | 'moves';
  readonly target?: number;
}

type Score = Readonly<Record<'pushes' | 'moves', number>>;
type Scores = readonly (Score | null)[];

const SUITES: Readonly<Record<string, Suite>> = {
  microban: { file: 'microban.xsb', seconds: 1, target: 153 },
  xsokoban: { file: 'xsokoban.xsb', seconds: 10, target: 60 },
  sasquatch: { file: 'sasquatch.xsb', seconds: 10 },
  pushes: { file: 'microban.xsb', seconds: 10, optimise: 'pushes', target: 150 },
  moves: { file: 'microban.xsb', seconds: 10, optimise: 'moves', target: 140 },
};
const MEMORY_MB = 1024;
const USUAL_CORPUS = fileURLToPath(new URL('../../shared/corpus/sokoban', import.meta.url));
const USAGE = `npx tsx bench/sokoban.ts [--corpus FOLDER] [--festival COMMAND] [--seconds N] [${Object.keys(SUITES).join('|')}]...`;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    corpus: { type: 'string', default: USUAL_CORPUS },
    festival: { type: 'string' },
    seconds: { type: 'string' },
  },
});
const { solver } = await bundled<typeof import('../src/games/sokoban/solver/index.js')>(
  'games/sokoban/solver/index.ts',
);
const optima: Record<keyof Score, number | null>[] = JSON.parse(
  readFileSync(new URL('../test/fixtures/reference/sokoban-microban-optimal.json', import.meta.url), 'utf8'),
);

/** Stops at the win, since Festival sometimes plays on past it. */
function replay(level: SokobanState, moves: readonly string[]): Score {
  let state = level;
  let played = 0;
  while (played < moves.length && !rules.outcome(state))
    state = must(rules.play(state, moves[played++])).state;
  assert(rules.outcome(state), 'a solution does not win its level');
  return { pushes: state.pushes, moves: played };
}

function runOurs(level: SokobanState, index: number, { seconds, optimise }: Suite): Score | null {
  const solution = solver.solve(level, optimise, plainBudget(seconds * 1000, MEMORY_MB));
  assert(solution.status !== 'unsolvable', `level ${index + 1} is called unsolvable`);
  if (solution.status !== 'solved') return null;
  const score = replay(level, solution.moves);
  assert.equal(score.moves, solution.moves.length, `level ${index + 1} is played past its win`);
  if (!optimise) return score;
  if (!solution.optimal) return null;
  assert.equal(score[optimise], optima[index][optimise] ?? score[optimise], `level ${index + 1}`);
  return score;
}

async function runFestival(
  command: string,
  levels: readonly SokobanState[],
  seconds: number,
): Promise<Scores> {
  const boards = levels.map((level) => xsbRows(level).join('\n'));
  const solutions = await festivalSolutions(command, boards, seconds * 1000);
  return solutions.map((letters, index) => (letters ? replay(levels[index], [...letters]) : null));
}

async function timed(who: string, job: () => Scores | Promise<Scores>): Promise<Scores> {
  const began = performance.now();
  const scores = await job();
  const missed = scores.flatMap((score, index) => (score ? [] : [index + 1]));
  const seconds = ((performance.now() - began) / 1000).toFixed(0);
  console.log(
    `  ${who}: ${scores.length - missed.length}/${scores.length} in ${seconds} s; missed: ${missed.join(' ') || 'none'}`,
  );
  return scores;
}

function compareLengths(ours: Scores, theirs: Scores): void {
  const both = ours.flatMap((score, index) => (score && theirs[index] ? [[score, theirs[index]]] : []));
  const [moves, pushes] = (['moves', 'pushes'] as const).map((measure) => {
    const [own, other] = [0, 1].map((who) => both.reduce((sum, pair) => sum + pair[who][measure], 0));
    return (own / other).toFixed(2);
  });
  console.log(
    `  on the ${both.length} levels that both solve: ${moves}× Festival's moves, ${pushes}× its pushes`,
  );
}

async function runSuite(corpus: string, name: string): Promise<void> {
  assert(Object.hasOwn(SUITES, name), USAGE);
  const suite = { ...SUITES[name], seconds: Number(values.seconds ?? SUITES[name].seconds) };
  const text = readFileSync(join(corpus, suite.file), 'utf8');
  const { levels: read } = must(formats.read(text));
  const levels = read.map((level) => must(readPosition(must(level).setup.position)));
  console.log(
    `Sokoban, ${name}, ${suite.seconds} s a level${suite.target ? ` (target ${suite.target})` : ''}`,
  );
  const ours = await timed('Qiguan', () => levels.map((level, index) => runOurs(level, index, suite)));
  const peakMb = Math.round(process.resourceUsage().maxRSS / 1024);
  console.log(`  peak memory so far: ${peakMb} MB`);
  if (ours.filter(Boolean).length < (suite.target ?? 0) || peakMb > MEMORY_MB) process.exitCode = 1;
  const { festival } = values;
  if (festival && !suite.optimise)
    compareLengths(ours, await timed('Festival', () => runFestival(festival, levels, suite.seconds)));
}

if (existsSync(values.corpus)) {
  if (!values.festival) console.log('Sokoban: no --festival given, so the peer is skipped');
  for (const name of positionals.length > 0 ? positionals : Object.keys(SUITES))
    await runSuite(values.corpus, name);
} else {
  console.log(`Sokoban: skipped, since it needs level files. Usage: ${USAGE}`);
}
