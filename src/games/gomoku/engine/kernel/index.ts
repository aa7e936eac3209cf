// The engine's board and searches, in AssemblyScript. ../exports.ts declares these exports for TypeScript.
export { cellOf, clear, isEmpty, kindOn, mover, patternOn, play, threatOn, undo } from './board.js';
export { evaluate, stanceOf } from './evaluate.js';
export { count, played } from './frame.js';
export { nearness } from './geometry.js';
export { termOf } from './kinds.js';
export { allow, nodeCount, stopped } from './meter.js';
export { addDefences, addEmpty, dropMoves, listEnd, pick } from './moves.js';
export { beginSearch, reductionOf, scoreMove } from './search.js';
export { openTable, storedMove } from './table.js';
export { forcedBlock, isForbidden, nextFour, plainWin, winningFork } from './tactics.js';
export { firstFour, winByFours } from './vcf.js';
export { beginThreats, wasCutShort, winsWith } from './vct.js';
export { applyWeights, isWorthy, weightsAddress } from './weights.js';
