// Plays a little of each game on an emulated terminal, and writes the README's pictures to docs/pictures.
import { mkdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { GameModule } from '../../src/core/module.js';
import { must } from '../../src/core/result.js';
import { plainBudget } from '../../src/core/search.js';
import { findGame } from '../../src/games/registry.js';
import { bundledLevels } from '../../src/store/levels.js';
import { memoryStore } from '../../src/store/memory.js';
import { DOWN, ENTER, LEFT, RIGHT, TestScreen, UP } from '../../test/support/screen.js';
import { cellsOf, renderPng } from './render.js';

interface Shot {
  /** A bundled puzzle, and the share of its solution that has been played. */
  readonly puzzle?: { readonly level: number; readonly solved: number };
  readonly moves?: string;
  readonly keys?: string;
  readonly flags?: string;
  /** Text that appears late, and must be waited for. */
  readonly awaited?: string;
}

const SIZE = { width: 116, height: 38 };
const FOLDER = fileURLToPath(new URL('../../docs/pictures/', import.meta.url));

const SHOTS: Readonly<Record<string, Shot>> = {
  launcher: { keys: DOWN.repeat(4), awaited: '~~' },
  klotski: { puzzle: { level: 1, solved: 0.15 } },
  sokoban: { puzzle: { level: 55, solved: 0.55 } },
  maze: { puzzle: { level: 4, solved: 0.65 } },
  gomoku: {
    moves: 'h8 i9 i7 g9 h9 h10 j8 k9 g7 f6 j6 k5 h7 j7 h6 h5 i6 g8 k6 l6 f7 e7',
    keys: UP + UP + LEFT,
    flags: '--opponent none',
  },
  xiangqi: {
    moves: 'h2e2 h9g7 h0g2 i9h9 i0h0 b9c7 c3c4 g6g5 h0h6 h7i7 h6g6 i7i8 b0c2 d9e8 b2a2 a9b9',
    keys: UP + UP + LEFT + LEFT + ENTER + UP + UP + RIGHT,
    flags: '--opponent none --lang zh',
  },
};

async function partOfSolution(module: GameModule, number: number, share: number): Promise<string> {
  const { setup, title } = must((await bundledLevels(module))[number - 1]);
  const solver = await module.solver?.();
  const solution = solver?.solve(must(module.rules.start(setup)), undefined, plainBudget(10_000));
  if (solution?.status !== 'solved') throw new Error(`${title} was not solved`);
  return solution.moves.slice(0, solution.moves.length * share).join(module.moveSeparator);
}

async function photograph(name: string, { puzzle, flags, keys = '', ...shot }: Shot): Promise<void> {
  const module = findGame(name);
  const moves = module && puzzle ? await partOfSolution(module, puzzle.level, puzzle.solved) : shot.moves;
  const store = memoryStore();
  store.setSetting('animations', 'off');
  const commandLine = module ? `${name} ${puzzle ? `--level ${puzzle.level}` : flags}` : [];
  const screen = await TestScreen.open(commandLine, { ...SIZE, store });
  await screen.press(moves ? `:${moves}${ENTER}` : '', keys);
  await screen.waitFor(shot.awaited ?? '');
  renderPng(cellsOf(screen.xterm), `${FOLDER}${name}.png`);
  await screen.close();
}

mkdirSync(FOLDER, { recursive: true });
for (const [name, shot] of Object.entries(SHOTS)) await photograph(name, shot);
