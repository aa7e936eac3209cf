// Plays a little of each game on an emulated terminal, and writes the README's pictures to docs/pictures.
import { mkdirSync } from 'node:fs';
import { PassThrough, Writable } from 'node:stream';
import { setTimeout as pause } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import xterm from '@xterm/headless';
import type { Level } from '../../src/core/level.js';
import type { GameModule } from '../../src/core/module.js';
import { must } from '../../src/core/result.js';
import { plainBudget } from '../../src/core/search.js';
import type { Language } from '../../src/core/text.js';
import { games } from '../../src/games/registry.js';
import { inlineSearcher } from '../../src/search/inline.js';
import { bundledLevels } from '../../src/store/levels.js';
import { memoryStore } from '../../src/store/memory.js';
import type { Entrance } from '../../src/ui/launch.js';
import { runScreen } from '../../src/ui/run.js';
import { cellsOf, renderPng } from './render.js';

interface Shot {
  /** A bundled puzzle, and the share of its solution that has been played. */
  readonly puzzle?: { readonly level: number; readonly solved: number };
  readonly moves?: string;
  readonly keys?: string;
  readonly language?: Language;
}

const SIZE = { width: 112, height: 38 };
const QUIET_MS = 400;
const FOLDER = fileURLToPath(new URL('../../docs/pictures/', import.meta.url));
const [UP, DOWN, RIGHT, LEFT] = [...'ABCD'].map((letter) => `\x1b[${letter}`);

const SHOTS: Readonly<Record<string, Shot>> = {
  launcher: { keys: DOWN.repeat(4) },
  klotski: { puzzle: { level: 1, solved: 0.15 } },
  sokoban: { puzzle: { level: 55, solved: 0.55 } },
  maze: { puzzle: { level: 5, solved: 0.65 }, keys: 'c' },
  gomoku: {
    moves: 'h8 i9 i7 g9 h9 h10 j8 k9 g7 f6 j6 k5 h7 j7 h6 h5 i6 g8 k6 l6 f7 e7',
    keys: UP + UP + LEFT,
  },
  xiangqi: {
    moves: 'h2e2 h9g7 h0g2 i9h9 i0h0 b9c7 c3c4 g6g5 h0h6 h7i7 h6g6 i7i8 b0c2 d9e8 b2a2 a9b9',
    keys: `${UP.repeat(2) + LEFT.repeat(2)}\r${UP.repeat(2) + RIGHT}`,
    language: 'zh',
  },
};

/** The first screen of a shot, and the moves to type there. */
async function prepare(module: GameModule, { puzzle, moves = '' }: Shot): Promise<[Entrance, string]> {
  const levels = await bundledLevels(module);
  const level = must(puzzle ? levels[puzzle.level - 1] : (module.fresh?.({}, 0) ?? levels[0]));
  const origin = puzzle ? { collection: null, number: puzzle.level } : null;
  const match = {
    game: module.rules.id,
    level,
    origin,
    opponent: 'none',
    seat: 0,
    seed: 0,
    hinted: false,
    clock: null,
  } as const;
  const played = puzzle ? await partOfSolution(module, level, puzzle.solved) : moves;
  return [{ screen: 'play', module, start: { match, levels } }, played];
}

async function partOfSolution(
  { rules, solver, moveSeparator }: GameModule,
  level: Level,
  share: number,
): Promise<string> {
  const solution = (await solver?.())?.solve(must(rules.start(level.setup)), undefined, plainBudget(10_000));
  if (solution?.status !== 'solved') throw new Error(`${level.title} was not solved`);
  return solution.moves.slice(0, solution.moves.length * share).join(moveSeparator);
}

async function photograph(name: string, shot: Shot): Promise<void> {
  const module = games.find(({ rules }) => rules.id === name);
  const [entrance, moves] = module ? await prepare(module, shot) : [{ screen: 'launcher' } as const, ''];
  const screen = new xterm.Terminal({ cols: SIZE.width, rows: SIZE.height, allowProposedApi: true });
  const input = new PassThrough();
  let writes = 0;
  const output = new Writable({
    write(chunk, _, done) {
      writes++;
      screen.write(chunk, done);
    },
  });
  const leave = new AbortController();
  const terminal = { input, output, colourDepth: 3 as const, size: () => SIZE, onResize: () => () => {} };
  const running = runScreen(
    entrance,
    { terminal, store: memoryStore(), searcher: inlineSearcher(), files: true, signal: leave.signal },
    { localeLanguage: shot.language ?? 'en', animations: false },
  );
  input.write((moves && `:${moves}\r`) + (shot.keys ?? ''));
  for (let seen = -1; seen !== writes; await pause(QUIET_MS)) seen = writes;
  renderPng(cellsOf(screen), `${FOLDER}${name}.png`);
  leave.abort();
  await running;
}

mkdirSync(FOLDER, { recursive: true });
for (const [name, shot] of Object.entries(SHOTS)) await photograph(name, shot);
