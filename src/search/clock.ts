/** The mover's clock. */
export interface Clock {
  readonly leftMs: number;
  readonly incrementMs: number;
  /** Moves until more time is given; absent if the time must last the game. */
  readonly movesToGo?: number;
}

/** Kept back for the delays between the engine and the clock. */
const RESERVE_MS = 50;
/** The time left is always planned as if this many moves were still to come. */
const HORIZON = 24;
/** No move takes more of the time left than this, whatever the increment. */
const GREATEST_SHARE = 0.75;

/** How long the next move may take. */
export function timeForMove({ leftMs, incrementMs, movesToGo = HORIZON }: Clock): number {
  const usable = Math.max(0, leftMs - RESERVE_MS);
  const share = usable / Math.max(1, Math.min(movesToGo, HORIZON)) + Math.max(0, incrementMs) * 0.8;
  return Math.floor(Math.min(share, usable * GREATEST_SHARE));
}
