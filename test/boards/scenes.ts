import type { ControlKey } from '../../src/core/controls.js';
import type { Options } from '../../src/core/game.js';
import type { Point } from '../../src/core/grid.js';
import { must } from '../../src/core/result.js';
import { Session } from '../../src/core/session.js';
import { findGame } from '../../src/games/registry.js';
import type { Cells, Size } from '../../src/terminal/cells.js';
import { views } from '../../src/ui/boards/index.js';
import type { Picture, Scene } from '../../src/ui/boards/view.js';
import type { Look } from '../../src/ui/look.js';

export interface Script extends Partial<Scene> {
  readonly game: string;
  readonly position?: string;
  readonly setup?: Options;
  readonly moves?: string;
  /** Keys and clicks that only move the cursor or select. */
  readonly input?: readonly (ControlKey | Point)[];
}

export const SMALL: Size = { width: 52, height: 21 };
export const MEDIUM: Size = { width: 84, height: 37 };
export const LARGE: Size = { width: 160, height: 52 };

export const COLOUR: Look = { theme: 'dark', language: 'en', depth: 3, ascii: false };
export const COLOURLESS: Look = { ...COLOUR, depth: 0 };
export const BARE: Look = { ...COLOURLESS, ascii: true };

export const KLOTSKI: Script = { game: 'klotski', position: 'fa1c/2232/bd1e/2gg2/gihg' };
export const SOKOBAN: Script = {
  game: 'sokoban',
  position: '#######|#   . #|# $*$ #|# .@  #|#     #|#######',
};
export const MAZE: Script = { game: 'maze', setup: { size: '5x5' } };
export const GOMOKU: Script = {
  game: 'gomoku',
  setup: { rule: 'renju' },
  moves: 'h8 i9 i7 g9 h9 h10 j8 k9 g7 f6 j6 k5',
};
export const XIANGQI: Script = { game: 'xiangqi', moves: 'h2e2 h9g7 h0g2 i9h9 i0h0 b9c7 e2e6 c7e6' };

export function sessionOf({ game, position, setup = {}, moves }: Script): Session {
  const { rules, fresh } = findGame(game) ?? unknown(game);
  const start = position ? { position, options: setup } : must((fresh ?? unknown(game))(setup, 7)).setup;
  return must(Session.open(rules, start, moves?.split(' ')));
}

export function sceneOf(script: Script, session = sessionOf(script)): Scene {
  const { controls } = findGame(script.game) ?? unknown(script.game);
  const { state, ply } = session;
  let control = controls.start(state);
  for (const input of script.input ?? []) {
    ({ control } =
      typeof input === 'string'
        ? controls.press(state, control, input)
        : controls.click(state, control, input));
  }
  const last = ply > 0 ? { before: session.stateAt(ply - 1), move: session.moveAt(ply), progress: 1 } : null;
  return {
    state,
    control,
    last,
    celebration: null,
    hint: null,
    viewer: null,
    options: {},
    zoom: null,
    ...script,
  };
}

export function draw(script: Script, room = SMALL, look = COLOURLESS): Picture {
  return views[script.game].draw(sceneOf(script), room, look);
}

export function textOf({ cells }: Picture): string {
  return cells.rows().join('\n');
}

/** The characters and attributes of the cells that belong to a point: all that is left of it without colour. */
export function shapeAt({ cells, pointAt }: Picture, { x, y }: Point): string {
  return cells.glyphs
    .flatMap((glyph, at) => {
      const point = pointAt(at % cells.width, Math.floor(at / cells.width));
      return point?.x === x && point.y === y ? [glyph + attributeMark(cells, at)] : [];
    })
    .join('');
}

function attributeMark({ attributes }: Cells, at: number): string {
  return attributes[at] > 1 ? `<${attributes[at]}>` : '';
}

function unknown(game: string): never {
  throw new Error(`cannot start ${game}`);
}
