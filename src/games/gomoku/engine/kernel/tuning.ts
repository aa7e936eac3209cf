// The search's margins. Depths are in eighths of a ply, and scores and urges in their own units.

/** A node is not searched if its evaluation is this far above beta, or below alpha: a base, and more by depth. */
export const AHEAD_BASE = 5;
export const AHEAD_PER_DEPTH = 6;
export const BEHIND_BASE = 90;
export const BEHIND_PER_DEPTH = 14;

/** From this depth a node that stands well first tries passing, with a search shallower by at least this. */
export const PASS_DEPTH = 20;
export const PASS_REDUCTION = 22;
/** For a deep node that the table has no move for. */
export const UNHINTED_REDUCTION = 10;

/** Late moves are reduced by their rank (in 8192ths) and by how far their urge is below the best (in 1024ths). */
export const RANK_REDUCTION = 58;
export const GAP_REDUCTION = 15;
/** On the principal line they are reduced this much less. */
export const PRINCIPAL_RELIEF = 2;
/** How many moves are tried: a base, and more by depth (in 64ths). */
export const MOVES_BASE = 4;
export const MOVES_PER_DEPTH = 20;
/** How far below the best urge a move may be and still be tried. */
export const GAP_BASE = 300;
export const GAP_PER_DEPTH = 11;

/** The depth that a move uses up, where it is not a whole ply. Blocking a four uses none. */
export const THREE_DEFENCE_COST = 3;
export const FORK_DEFENCE_COST = 6;
export const FOUR_COST = 5;
export const THREE_COST = 7;
/** An open three is answered before the evaluation is trusted, to this much past the depth. */
export const OVERTIME = 16;

/** The most that history adds to an urge, or takes from it. */
export const HISTORY_LIMIT = 150;
/** Added to the urge of the move that last refuted a position at the same ply. */
export const KILLER_URGE = 55;
/** The same for the other player's last refutation one ply on: their best point is often the mover's too. */
export const THEFT_URGE = 35;

/** While every move so far loses, this many times the usual number are tried, in quarters. */
export const DESPERATION = 13;
/** The node then fails low by this much, unless its window asks for a proof. */
export const DESPAIR = 80;
