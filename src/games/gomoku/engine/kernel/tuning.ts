// The search's margins. Depths are in eighths of a ply, and scores and urges in their own units.

/** A node is not searched if its evaluation is this far above beta, or below alpha: a base, and more by depth. */
export const AHEAD_BASE = 0;
export const AHEAD_PER_DEPTH = 9;
export const BEHIND_BASE = 100;
export const BEHIND_PER_DEPTH = 12;

/** From this depth a node that stands well first tries passing, with a search shallower by at least this. */
export const PASS_DEPTH = 24;
export const PASS_REDUCTION = 24;
/** For a deep node that the table has no move for. */
export const UNHINTED_REDUCTION = 8;

/** Late moves are reduced by their rank (in 8192ths) and by how far their urge is below the best (in 1024ths). */
export const RANK_REDUCTION = 45;
export const GAP_REDUCTION = 10;
/** How many moves are tried: a base, and more by depth (in 64ths). */
export const MOVES_BASE = 4;
export const MOVES_PER_DEPTH = 20;
/** How far below the best urge a move may be and still be tried. */
export const GAP_BASE = 300;
export const GAP_PER_DEPTH = 10;

/** The depth that a move uses up, where it is not a whole ply. Blocking a four uses none. */
export const THREE_DEFENCE_COST = 4;
export const FORK_DEFENCE_COST = 8;
export const FOUR_COST = 8;
/** An open three is answered before the evaluation is trusted, to this much past the depth. */
export const OVERTIME = 16;

/** The most that history adds to an urge, or takes from it. */
export const HISTORY_LIMIT = 100;
