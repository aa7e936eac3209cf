import { indexOf, inside, pointAt } from '../../core/grid.js';
import { fail, ok, type Result } from '../../core/result.js';
import { excerpt } from '../../core/text.js';
import { messages } from './messages.js';
import { exitOf, MAX_SIDE, type Maze, type MazeState, MIN_SIDE, RIGHT_WALL, TOP_WALL } from './state.js';

const ZERO = '0'.charCodeAt(0);
const WALL_TILE = '#'.charCodeAt(0);
const OPEN_TILE = ' '.charCodeAt(0);

export function startOf(maze: Maze, player = 0): MazeState {
  return { maze, player, facing: 'down', steps: 0, previous: null };
}

export function sideFits(side: number): boolean {
  return side >= MIN_SIDE && side <= MAX_SIDE;
}

/** Digit rows joined by `/`, then `@x,y` if the player is not at the start. */
export function readPosition(position: string): Result<MazeState> {
  const mark = position.indexOf('@');
  const rows = (mark < 0 ? position : position.slice(0, mark)).trim().split(/\r?\n|\//, MAX_SIDE + 1);
  return readRows(rows, mark < 0 ? undefined : position.slice(mark + 1));
}

/** Closes the border whether or not the digits do. `place` is the player's `x,y`. */
export function readRows(rows: readonly string[], place = '0,0'): Result<MazeState> {
  const [width, height] = [rows[0].length, rows.length];
  for (const [y, row] of rows.entries()) {
    const stray = /[^0-3]/u.exec(row);
    if (stray) return fail(messages.badCell(excerpt(stray[0])), { line: y + 1, column: stray.index + 1 });
    if (row.length !== width) {
      return fail(messages.ragged(row.length, width), {
        line: y + 1,
        column: Math.min(row.length, width) + 1,
      });
    }
  }
  if (!sideFits(width) || !sideFits(height)) return fail(messages.sizeRange(MIN_SIDE, MAX_SIDE));
  const [, x, y] = (/^(\d+) ?[,，] ?(\d+)$/.exec(place.trim()) ?? []).map(Number);
  if (!inside({ x, y }, width, height))
    return fail(messages.badPlayer(excerpt(place), width - 1, height - 1));

  const walls = new TextEncoder().encode(rows.join(''));
  for (let cell = 0; cell < walls.length; cell++) walls[cell] -= ZERO;
  for (let cell = 0; cell < width; cell++) walls[cell] |= TOP_WALL;
  for (let cell = width - 1; cell < walls.length; cell += width) walls[cell] |= RIGHT_WALL;
  return ok(startOf({ width, height, walls }, indexOf({ x, y }, width)));
}

export function digitRows({ width, walls }: Maze): string[] {
  const digits = new Uint8Array(walls.length);
  for (let cell = 0; cell < walls.length; cell++) digits[cell] = ZERO + walls[cell];
  return asRows(digits, width);
}

/** The player's `x,y`, or nothing at the start. */
export function placeOf({ maze, player }: MazeState): string {
  const { x, y } = pointAt(player, maze.width);
  return player === 0 ? '' : `${x},${y}`;
}

export function writePosition(state: MazeState): string {
  const place = placeOf(state);
  return digitRows(state.maze).join('/') + (place && `@${place}`);
}

/** The maze in (2w+1)×(2h+1) tiles: `#` wall, `@` player, `.` exit. */
export function tileRows({ maze, player }: MazeState): string[] {
  const { width, height, walls } = maze;
  const across = 2 * width + 1;
  const tileOf = (cell: number): number =>
    (2 * Math.floor(cell / width) + 1) * across + 2 * (cell % width) + 1;
  const tiles = new Uint8Array(across * (2 * height + 1)).fill(WALL_TILE);
  for (let cell = 0; cell < walls.length; cell++) {
    const tile = tileOf(cell);
    tiles[tile] = OPEN_TILE;
    if (!(walls[cell] & TOP_WALL)) tiles[tile - across] = OPEN_TILE;
    if (!(walls[cell] & RIGHT_WALL)) tiles[tile + 1] = OPEN_TILE;
  }
  tiles[tileOf(exitOf(maze))] = '.'.charCodeAt(0);
  tiles[tileOf(player)] = '@'.charCodeAt(0);
  return asRows(tiles, across);
}

function asRows(characters: Uint8Array, width: number): string[] {
  const text = new TextDecoder().decode(characters);
  return Array.from({ length: text.length / width }, (_, y) => text.slice(y * width, (y + 1) * width));
}
