import type { GameModule } from '../core/module.js';
import { gomoku } from './gomoku/index.js';
import { klotski } from './klotski/index.js';
import { maze } from './maze/index.js';
import { sokoban } from './sokoban/index.js';
import { xiangqi } from './xiangqi/index.js';

export const games: readonly GameModule[] = [klotski, sokoban, maze, gomoku, xiangqi];

/** By id or alias, in any letter case. */
export function findGame(name: string): GameModule | undefined {
  const wanted = name.toLowerCase();
  return games.find(({ rules, aliases }) => rules.id === wanted || aliases.includes(wanted));
}
