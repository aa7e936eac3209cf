import { clamp, inside, pointAt, step } from '../../../core/grid.js';
import { directionOf } from '../../../core/lurd.js';
import { exitOf, type MazeControl, type MazeState } from '../../../games/maze/state.js';
import { trailOf } from '../../../games/maze/trail.js';
import { BOLD, type Rect, type Size } from '../../../terminal/cells.js';
import { drawBackdrop } from '../backdrop.js';
import { Easel } from '../easel.js';
import { ARROWS } from '../marks.js';
import { messages } from '../messages.js';
import { toggle } from '../options.js';
import type { BoardView } from '../view.js';
import { finish, fits, squaresIn, windowOn } from '../viewport.js';
import { CHARACTERS, drawCharacter, drawExit, writeOnFloor } from './characters.js';
import { mazeColours } from './colours.js';
import { drawCornerDots, drawFloor, drawTrail } from './floor.js';
import { fitted, halfCellAt, isThin, type Layout, layoutsFor, middleOf } from './layout.js';
import { drawMinimap } from './minimap.js';
import { sightOf } from './sight.js';
import { drawThinWalls, drawWalls } from './walls.js';

/** Enough of any maze to play it by scrolling. */
const SCROLLING: Size = { width: 22, height: 10 };

export const mazeView: BoardView<MazeState, MazeControl> = {
  options: [
    {
      name: 'view',
      key: 'v',
      label: messages.maze.view,
      choices: (['oblique', 'flat'] as const).map((value) => ({ value, label: messages.maze[value] })),
    },
    {
      name: 'character',
      key: 'c',
      label: messages.maze.character,
      choices: CHARACTERS.map((value) => ({ value, label: messages.maze.characters[value] })),
    },
    { ...toggle('trail', 't', messages.maze.trail, 'on'), playOnly: true },
    { ...toggle('fog', 'f', messages.maze.fog, 'off'), playOnly: true },
  ],
  keys: [
    { keys: messages.keys.arrows, action: messages.actions.walk },
    { keys: messages.keys.shiftArrows, action: messages.actions.run },
  ],

  minimum: () => SCROLLING,

  draw(scene, room, look) {
    const { state, options, editing } = scene;
    const { maze } = state;
    // Thin walls leave no room for a cursor between the cells.
    const layouts = layoutsFor(maze, options.view !== 'flat', look).filter(
      (each) => !editing || !isThin(each),
    );
    const layout = fitted(layouts, maze, room, scene.zoom);
    const player = pointAt(state.player, maze.width);
    const followed = editing ? { x: editing.cursor.x >> 1, y: editing.cursor.y >> 1 } : player;
    const focus = { ...middleOf(layout, followed), width: 1, height: 1 };
    const easel = new Easel(windowOn(layout, room, focus, editing?.owner ?? maze), look);
    const cells = cellsNear(easel.window, layout, maze);
    const trail = trailOf(state);
    const won = state.player === exitOf(maze);
    const foggy = options.fog === 'on' && !won && !editing;
    const sight = sightOf(state, trail, foggy);

    // Fog moves with the player, and a draft changes with each key.
    const changing = (foggy || editing) && scene;
    drawBackdrop(easel, [maze, layout.width, layout.height, layout.rise, layout.sprite, changing], (on) => {
      drawFloor(on, layout, sight, cells);
      if (editing) drawCornerDots(on, layout, cells);
      if (isThin(layout)) drawThinWalls(on, state, sight, cells);
      else drawWalls(on, layout, state, sight, cells);
    });
    if (options.trail !== 'off') drawTrail(easel, layout, maze, trail, cells);
    if (!won) drawExit(easel, layout, pointAt(exitOf(maze), maze.width));
    const direction = scene.hint && directionOf(scene.hint[0]);
    if (direction) {
      const { hint, floor } = mazeColours(look);
      const style = { fg: hint, bg: floor, attributes: BOLD };
      writeOnFloor(easel, layout, step(player, direction), ARROWS[direction], style);
    }
    const character = CHARACTERS.find((name) => name === options.character) ?? CHARACTERS[0];
    drawCharacter(easel, layout, player, character, state.facing);
    const map = fits(layout, room) || editing ? null : drawMinimap(easel, layout, state, trail);

    return finish(easel, layout, scene, (column, row) => {
      if (map && inside({ x: column - map.x, y: row - map.y }, map.width, map.height)) return null;
      if (editing) return halfCellAt(layout, maze, column, row);
      const { pitch, wall } = layout;
      return {
        x: clamp(Math.floor((column - wall.width) / pitch.width), 0, maze.width - 1),
        y: clamp(Math.floor((2 * row + 1 - wall.height) / pitch.height), 0, maze.height - 1),
      };
    });
  },
};

/** The cells in the window, and those just outside whose walls reach into it. */
function cellsNear({ x, y, width, height }: Rect, { pitch }: Layout, maze: Size): Rect {
  const pixels = {
    x: x - pitch.width,
    y: 2 * y - pitch.height,
    width: width + pitch.width,
    height: 2 * height + pitch.height,
  };
  return squaresIn(pixels, pitch, maze);
}
