import type { Region, Side } from './kernel/constants.js';

/** A Wasm function's boolean result. */
type Flag = 0 | 1;

/** What kernel/index.ts exports. Each function is explained where it is written. */
export interface Kernel {
  readonly memory: { readonly buffer: ArrayBuffer };
  address(region: Region): number;

  clearPieces(): void;
  add(piece: number, square: number): void;
  setUp(side: Side, quietPlies: number): void;
  takeRoot(): void;
  play(move: number): void;
  unmake(): void;

  pieceAt(square: number): number;
  pieceWorth(piece: number): number;
  turn(): Side;
  key(): number;
  inCheck(): Flag;
  quietPlies(): number;
  listLegal(): number;
  listed(index: number): number;
  canMove(): Flag;
  givesCheck(move: number): Flag;
  gainsAtLeast(move: number, threshold: number): Flag;
  verdict(): number;
  countLeaves(depth: number, start: number): number;

  evaluate(): number;
  listCells(side: Side): number;
  phase(): number;
  againstGuards(leader: Side): number;
  againstForce(leader: Side): number;

  nodes(): number;
  halted(): Flag;
  resume(nodes: number): void;
  setHorizon(ply: number): void;
  enter(ply: number, move: number): void;
  search(alpha: number, beta: number, depth: number, ply: number, expectCut: boolean): number;
  lineMove(ply: number, index: number): number;
  resetTable(bytes: number): void;
  ageTable(): void;
  forgetTable(): void;
  clearHistory(): void;
  clearCorrections(): void;

  wins(within: number, calm: number): Flag;
  loses(within: number, calm: number): Flag;
  winningMove(within: number, calm: number): number;
  defence(within: number, calm: number, usual: number): number;
  forgetProofs(): void;
}
