// The engine's hot code, in AssemblyScript. scripts/build-kernel.js compiles it.
import { checks, keysLow, now, quiet } from './board/board.js';
import { worth } from './board/exchange.js';
import { squares } from './board/placement.js';
import { Region, Side } from './constants.js';
import { cells, starts } from './evaluation/cells.js';
import { forceScales, guardScales, weights } from './evaluation/evaluator.js';
import { run } from './search/meter.js';

export { givesCheck, play, setUp, takeRoot, unmake } from './board/board.js';
export { gainsAtLeast } from './board/exchange.js';
export { canMove, listed, listLegal } from './board/generator.js';
export { countLeaves } from './board/perft.js';
export { add, clearPieces } from './board/placement.js';
export { verdict } from './board/referee.js';
export { againstForce, againstGuards, phase } from './evaluation/balance.js';
export { evaluate, listCells } from './evaluation/evaluator.js';
export { search } from './search/alpha-beta.js';
export { clearCorrections } from './search/correction.js';
export { clearHistory, enter } from './search/history.js';
export { lineMove } from './search/line.js';
export { defence, forgetProofs, loses, winningMove, wins } from './search/prover.js';
export { ageTable, forgetTable, resetTable } from './search/table.js';

export function pieceAt(square: i32): i32 {
  return squares[square];
}

export function pieceWorth(piece: i32): i32 {
  return worth[piece];
}

export function turn(): Side {
  return now.side;
}

export function key(): i32 {
  return keysLow[now.height];
}

export function inCheck(): bool {
  return checks[now.height] !== 0;
}

export function quietPlies(): i32 {
  return quiet[now.height];
}

export function nodes(): f64 {
  return f64(run.nodes);
}

export function halted(): bool {
  return run.halted;
}

export function resume(nodes: f64): void {
  run.nodes = i64(nodes);
  run.halted = false;
}

export function setHorizon(ply: i32): void {
  run.horizon = ply;
}

export function address(region: Region): usize {
  if (region === Region.Starts) return changetype<usize>(starts);
  if (region === Region.Cells) return changetype<usize>(cells);
  if (region === Region.GuardScales) return changetype<usize>(guardScales);
  return region === Region.ForceScales ? changetype<usize>(forceScales) : weights;
}
