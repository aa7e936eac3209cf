/**
 * What the evaluation looks at, from one side's point of view. Each term is a table of the shape given, and a
 * position picks cells from it. Kinds count from the soldier, and ranks from the side's own back rank.
 * "Arms" are the soldier across the river, horse, cannon and chariot. Counts stop at the last cell.
 */
export const TERMS = {
  /** Having the move. */
  tempo: [1],
  /** Kind, files from the edge, rank. It includes the piece's worth. */
  square: [7, 5, 10],
  /** Own move or not, kind, cheapest attacker, cheapest defender: none, chariot or general, horse or cannon, less. */
  safety: [2, 6, 4, 4],
  /** Arm, files from the enemy general, ranks short of it plus two. */
  approach: [4, 6, 8],
  /** A soldier short of the river: files from the edge, and whether an enemy soldier faces it. */
  homeSoldier: [5, 2],
  /** Safe moves, and how many of them go forwards. */
  horseMoves: [9, 5],
  /** Whether the front leg is blocked, side legs blocked, whether the back leg is. */
  horseLegs: [2, 3, 2],
  /** Cannon or chariot, safe moves. */
  sliderMoves: [2, 18],
  /** Cannon or chariot, what it meets first up its file (nothing, own, enemy), and how far off. */
  sliderFile: [2, 3, 6],
  /** Points across the river under attack, in threes. */
  space: [12],
  /** On a wing or in the centre of the enemy's half: own arms, and the enemy's horses, cannons and chariots. */
  front: [2, 4, 4],
  /** Arm, and how many points of the enemy palace it attacks. */
  palaceAttack: [4, 5],
  /** Attacked points of the enemy palace that only the general covers; points attacked twice. */
  weakPoints: [5, 4],
  /** Own move or not; horse, cannon or chariot; can check at a loss, safely, or safely in two ways. */
  checks: [2, 3, 3],
  /** Cannon, chariot or general in line with the enemy general; on its file or rank; pieces between. */
  alignment: [3, 2, 4],
  /** The same, then a piece between whose going would give check: own or the enemy's, and its kind. */
  pinned: [3, 2, 2, 6],
  /** A cannon with nothing between it and the enemy general on a file, by distance. */
  hollowCannon: [6],
  /** The general's rank, whether it is central, its safe moves. */
  generalMoves: [3, 2, 4],
  /** Whether the general is central, and what it meets first up its file: nothing, own, enemy. */
  generalFile: [2, 3],
  /** Whether the general is at home; on the palace's centre nothing, an advisor or else; elephant above it; advisors. */
  formation: [2, 3, 2, 3],
  /** Advisors, elephants. */
  guards: [3, 3],
  /** Chariots, horses, cannons. */
  force: [3, 3, 3],
  /** Soldiers, and those across the river. */
  soldiers: [6, 4],
  /** Arm, whether there are two or more, the enemy's advisors and elephants. */
  matchup: [4, 2, 3, 3],
  /** Whether there are two cannons; own advisors and elephants, which serve as screens. */
  mounts: [2, 3, 3],
} as const;

/** How much of its lead the leader can hope to turn into a win, in 64ths. The two are multiplied. */
export const SCALES = {
  /** The leader's chariots, horses, cannons and soldiers not on the last rank; the other side's guards. */
  againstGuards: [3, 3, 3, 4, 5],
  /** The leader's chariots, horses and cannons together, and soldiers; the other's chariots, horses and cannons. */
  againstForce: [3, 4, 3, 3, 3],
} as const;

/**
 * Every cell of a term has four weights. Two add to the score, blended by the force left on the board. The others
 * add to the pressure on the enemy general and on one's own, which counts for more the greater it is.
 */
export const LANES = ['opening', 'ending', 'attack', 'exposure'] as const;

export enum Blend {
  /** The phase of a full board. */
  Opening = 16,
  /** Pressure p is worth p² / (p + Knee). */
  Knee = 400,
  Scale = 64,
}

export type Term = keyof typeof TERMS;

export function cellsOf(shape: readonly number[]): number {
  return shape.reduce((cells, length) => cells * length, 1);
}

/** Where each term starts when all are laid end to end, and their total length. */
function layOut(): { starts: Readonly<Record<Term, number>>; length: number } {
  const starts = {} as Record<Term, number>;
  let length = 0;
  for (const term of Object.keys(TERMS) as Term[]) {
    starts[term] = length;
    length += cellsOf(TERMS[term]);
  }
  return { starts, length };
}

export const { starts: TERM_STARTS, length: TERM_CELLS } = layOut();
