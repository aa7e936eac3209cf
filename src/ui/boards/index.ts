import { gomokuView } from './gomoku/view.js';
import { klotskiView } from './klotski/view.js';
import { mazeView } from './maze/view.js';
import { sokobanView } from './sokoban/view.js';
import type { BoardView } from './view.js';
import { xiangqiView } from './xiangqi/view.js';

/** Each game's board, by the game's id. */
export const views: Readonly<Record<string, BoardView>> = {
  klotski: klotskiView,
  sokoban: sokobanView,
  maze: mazeView,
  gomoku: gomokuView,
  xiangqi: xiangqiView,
};
