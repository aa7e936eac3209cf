import type { Direction, Point } from '../../../core/grid.js';

export type BoxKind = 'box' | 'placed' | 'stuck' | 'selected';

/** Draws the things of a warehouse at one size. Each takes the top left cell of its square. */
export interface Painter {
  /** `exposed` is a wall with no wall in front of it. */
  wall(at: Point, exposed: boolean): void;
  floor(at: Point): void;
  goal(at: Point): void;
  box(at: Point, kind: BoxKind, onGoal: boolean): void;
  keeper(at: Point, facing: Direction, onGoal: boolean): void;
}
