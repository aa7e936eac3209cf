import type { RuleId, Threat } from './kernel/constants.js';

/** Wasm returns a truth as 0 or 1. */
type Truth = number;

interface Global {
  readonly value: number;
}

/** What kernel/index.ts exports. The kernel's files say what each does. */
export interface Kernel {
  readonly memory: { readonly buffer: ArrayBuffer };
  weightsAddress(): number;
  applyWeights(): void;

  readonly mover: Global;
  clear(size: number, rule: RuleId, salt: number): void;
  cellOf(point: number): number;
  play(cell: number): void;
  undo(): void;
  played(ago: number): number;
  isEmpty(cell: number): Truth;
  patternOn(cell: number, player: number): number;
  threatOn(cell: number, player: number): Threat;
  count(player: number, threat: Threat): number;

  isForbidden(cell: number): Truth;
  nextFour(player: number, least: Threat, after: number): number;
  forcedBlock(): number;
  winningFork(player: number): number;
  plainWin(): number;

  readonly listEnd: Global;
  addEmpty(near: boolean, least: Threat): void;
  addDefences(): number;
  pick(at: number): number;
  dropMoves(start: number): void;

  evaluate(): number;
  kindOn(cell: number, player: number): number;
  isWorthy(kind: number): Truth;
  termOf(kind: number, index: number): number;
  stanceOf(player: number): number;
  nearness(a: number, b: number): number;

  readonly stopped: Global;
  allow(lastNode: number): void;
  nodeCount(): number;

  openTable(sizeBits: number, empty: boolean): void;
  storedMove(): number;
  beginSearch(noise: number, readsFours: boolean): void;
  reductionOf(depth: number, rank: number, gap: number): number;
  scoreMove(
    cell: number,
    alpha: number,
    beta: number,
    depth: number,
    reduction: number,
    ply: number,
    first: boolean,
  ): number;

  readonly firstFour: Global;
  winByFours(): number;
  beginThreats(least: Threat): void;
  winsWith(cell: number, plies: number): Truth;
  wasCutShort(): Truth;
}
