import type { Outcome } from '../../core/game.js';
import { indexOf, type Point, pointAt } from '../../core/grid.js';

export const RULES = ['freestyle', 'standard', 'renju'] as const;
export type Rule = (typeof RULES)[number];

export const OPENINGS = ['free', 'centre', 'pro', 'swap2'] as const;
export type Opening = (typeof OPENINGS)[number];

export const CHOICES = ['take-black', 'take-white', 'add-two'] as const;
export type Choice = (typeof CHOICES)[number];

export const SIZES = { least: 5, usual: 15, most: 22 } as const;

export type Colour = 'black' | 'white';

/** A point as map rows write it: empty, black or white. */
export type Cell = '.' | 'x' | 'o';
export const EMPTY = '.';
export const STONE = { black: 'x', white: 'o' } as const satisfies Record<Colour, Cell>;

/**
 * How far a Swap2 opening has come: the first player places three stones, the second chooses or adds two,
 * and after two more the first chooses. Every other game is in `play` throughout.
 */
export type Phase = 'place-three' | 'second-chooses' | 'place-two' | 'first-chooses' | 'play';

export interface Settings {
  readonly size: number;
  readonly rule: Rule;
  readonly opening: Opening;
}

/** Points are indices into `cells`: `y * size + x`, from the top left. */
export interface GomokuState extends Settings {
  readonly cells: readonly Cell[];
  /** The stones in the order of play. Stones that were set up as rows have no order and are not here. */
  readonly order: readonly number[];
  /** How many stones are on the board. */
  readonly stones: number;
  /** The colour of the next stone. */
  readonly turn: Colour;
  readonly phase: Phase;
  /** The colour of the player who opened. Black unless Swap2 decided otherwise. */
  readonly opener: Colour;
  readonly outcome: Outcome | null;
  /** The stones that won, from one end to the other; empty unless the game ended with five. */
  readonly winningLine: readonly number[];
}

export interface GomokuControl {
  readonly cursor: Point;
  /** The cursor is on a forbidden point and the next Fire plays it. */
  readonly confirming: boolean;
  /** The highlighted answer while a Swap2 choice is due. */
  readonly choice: Choice | null;
}

export function opposite(colour: Colour): Colour {
  return colour === 'black' ? 'white' : 'black';
}

export function stoneAt(state: GomokuState, point: Point): Colour | null {
  const cell = state.cells[indexOf(point, state.size)];
  if (cell === EMPTY) return null;
  return cell === STONE.black ? 'black' : 'white';
}

export function lastMove({ order, size }: GomokuState): Point | null {
  return order.length > 0 ? pointAt(order[order.length - 1], size) : null;
}

export function centreOf(size: number): Point {
  return { x: size >> 1, y: size >> 1 };
}
