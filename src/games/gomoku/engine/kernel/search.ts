// Principal-variation search. Whatever it prunes, a score beyond `Score.Proved` is a proof.
import { Ints, wipe } from '../../../../core/kernel/arrays.js';
import { empties, mover, play, threatOn, undo } from './board.js';
import { CELLS, MAX_PLY, NO_CELL, PLY, Plies, Score, Threat } from './constants.js';
import { evaluate } from './evaluate.js';
import { count, hash, played } from './frame.js';
import { spent, stopped } from './meter.js';
import { addDefences, addEmpty, cellAt, dropMoves, favour, HISTORY, listEnd, pick, urgeAt } from './moves.js';
import { Bound, boundIn, depthIn, findEntry, MISSING, moveIn, scoreIn, storeEntry } from './table.js';
import { forcedBlock, isForbidden, plainWin } from './tactics.js';
import * as tuning from './tuning.js';
import { firstFour, forgetFours, winByFours } from './vcf.js';

/** By ply: the move that last refuted a position. */
const KILLERS = changetype<Ints>(memory.data(4 * MAX_PLY));

let noise = 0;
let readsFours = true;

/** Forgets what earlier searches learnt. `evaluationNoise` is the most by which an evaluation is off, each way. */
export function beginSearch(evaluationNoise: i32, readsFoursAtLeaves: bool): void {
  noise = evaluationNoise;
  readsFours = readsFoursAtLeaves;
  wipe(HISTORY, 4 * 2 * CELLS);
  wipe(KILLERS, 4 * MAX_PLY);
  forgetFours();
}

/** The score of playing `cell`. A reduced search and a null window come first unless it is the `first` move. */
export function scoreMove(
  cell: i32,
  alpha: i32,
  beta: i32,
  depth: i32,
  reduction: i32,
  ply: i32,
  first: bool,
): i32 {
  play(cell);
  let score = alpha + 1;
  if (reduction > 0) score = -search(-alpha - 1, -alpha, depth - reduction, ply + 1);
  if (score > alpha && !first && beta - alpha > 1) score = -search(-alpha - 1, -alpha, depth, ply + 1);
  if (score > alpha) score = -search(-beta, -alpha, depth, ply + 1);
  undo();
  return score;
}

/** How much less deeply the move of this rank is searched at first. `gap` is its urge below the best. */
export function reductionOf(depth: i32, rank: i32, gap: i32): i32 {
  if (rank < 2 || depth <= PLY) return 0;
  return (
    ((logOf((depth >> 3) + 1) * logOf(rank) * tuning.RANK_REDUCTION) >> 13) +
    ((gap * tuning.GAP_REDUCTION) >> 10)
  );
}

/** About 16 times the binary logarithm. */
function logOf(value: i32): i32 {
  return (reinterpret<i32>(f32(value)) >> 19) - 16 * 127;
}

function search(alpha: i32, beta: i32, depth: i32, ply: i32): i32 {
  if (spent()) return 0;
  if (count(mover, Threat.Five) > 0) return Score.Win - ply - Plies.Five;
  if (ply >= MAX_PLY - 1 || empties === 0) return 0;
  if (count(mover ^ 1, Threat.Five) > 0) {
    const block = forcedBlock();
    if (block === NO_CELL) return ply + 1 + Plies.Five - Score.Win;
    return scoreMove(block, alpha, beta, depth, 0, ply, true);
  }
  const plies = plainWin();
  if (plies > 0) return Score.Win - ply - plies;
  const soonest = Score.Win - ply - Plies.OpenFour;
  if (soonest <= alpha) return soonest;
  const pressed = count(mover ^ 1, Threat.OpenFour) > 0;
  if (depth <= (pressed ? -tuning.OVERTIME : 0)) return leaf(judge(), beta, ply);
  return branch(alpha, beta, depth, ply, pressed);
}

function judge(): i32 {
  return evaluate() + ((i32(i16(hash() >> 48)) * noise) >> 15);
}

function leaf(judged: i32, beta: i32, ply: i32): i32 {
  const plies = judged < beta && readsFours ? winByFours() : 0;
  if (plies === 0) return judged;
  KILLERS[ply] = firstFour;
  return Score.Win - ply - plies;
}

/** Tries to settle the node by the table or the evaluation before it searches the moves. */
function branch(alpha: i32, beta: i32, depth: i32, ply: i32, pressed: bool): i32 {
  const narrow = beta - alpha === 1;
  const entry = findEntry();
  const hinted = moveIn(entry);
  let judged = judge();
  if (entry === MISSING) {
    const quick = leaf(judged, beta, ply);
    if (quick >= Score.Proved && quick >= beta) return quick;
  } else {
    const known = scoreIn(entry, ply);
    const bound = boundIn(entry);
    const deep = narrow && depthIn(entry) >= depth;
    if (bound & Bound.Lower && known >= beta && (deep || known >= Score.Presumed)) return known;
    if (bound & Bound.Upper && known <= alpha && (deep || known <= -Score.Presumed)) return known;
    if (abs(known) < Score.Presumed && bound & (known > judged ? Bound.Lower : Bound.Upper)) judged = known;
  }
  if (narrow && abs(beta) < Score.Judged) {
    if (judged + tuning.BEHIND_BASE + tuning.BEHIND_PER_DEPTH * max(depth, 0) <= alpha) return judged;
    if (!pressed && judged - tuning.AHEAD_BASE - tuning.AHEAD_PER_DEPTH * depth >= beta) return judged;
    if (!pressed && judged >= beta && depth >= tuning.PASS_DEPTH && played(1) !== NO_CELL) {
      const shallower = depth - tuning.PASS_REDUCTION - (depth >> 2);
      const passed = scoreMove(NO_CELL, alpha, beta, shallower, 0, ply, true);
      if (passed >= beta) return min<i32>(passed, Score.Judged);
    }
  }
  const unhinted = hinted === NO_CELL && depth >= 4 * PLY;
  return tryMoves(alpha, beta, unhinted ? depth - tuning.UNHINTED_REDUCTION : depth, ply, hinted);
}

function tryMoves(floor: i32, beta: i32, depth: i32, ply: i32, hinted: i32): i32 {
  const start = listEnd;
  const lostIn = addDefences();
  const left = max(depth, 0);
  const mostMoves = tuning.MOVES_BASE + ((left * tuning.MOVES_PER_DEPTH) >> 6) + ((left * left) >> 9);
  let alpha = floor;
  let best = ply + max(lostIn, 1) - Score.Win;
  let bestMove = NO_CELL;
  let rank = 0;
  let topUrge = 0;
  // The table's move comes first, before the others are listed; far moves come last, and only if all else loses.
  let farListed = lostIn > 0;
  for (let at = hinted === NO_CELL ? start : start - 1; alpha < beta; at++) {
    if (at === start) {
      if (lostIn === 0) addEmpty(true, Threat.None);
      favour(start, KILLERS[ply], tuning.KILLER_URGE);
      favour(start, KILLERS[ply + 1], tuning.THEFT_URGE);
    }
    if (at === listEnd && !farListed && best <= -Score.Proved) {
      farListed = true;
      if (alpha >= -Score.Presumed && rank > 0) best = -Score.Presumed;
      else addEmpty(false, Threat.None);
    }
    if (at === listEnd || (best > -Score.Presumed && rank >= mostMoves)) break;
    if (4 * rank >= mostMoves * tuning.DESPERATION && lostIn === 0 && alpha > -Score.Judged) {
      best = max(best, min<i32>(alpha, Score.Judged) - tuning.DESPAIR);
      break;
    }
    const cell = at < start ? hinted : pick(at);
    if (at === start) topUrge = urgeAt(at);
    if ((cell === hinted && at >= start) || isForbidden(cell)) continue;
    const gap = at < start ? 0 : topUrge - urgeAt(at);
    if (best > -Score.Presumed && gap > tuning.GAP_BASE + tuning.GAP_PER_DEPTH * left) break;
    rank++;
    const reduction = reductionOf(depth, rank, gap) - (beta - floor > 1 ? tuning.PRINCIPAL_RELIEF : 0);
    const score = scoreMove(cell, alpha, beta, depth - costOf(cell, lostIn), reduction, ply, rank === 1);
    if (stopped) break;
    if (score <= best) continue;
    best = score;
    if (score > alpha || score <= -Score.Proved) bestMove = cell;
    alpha = max(alpha, score);
    if (score >= beta && depth > 0) reward(cell, start, at, depth, ply);
  }
  dropMoves(start);
  if (stopped) return 0;
  const bound = best >= beta ? Bound.Lower : best > floor ? Bound.Exact : Bound.Upper;
  storeEntry(bestMove, best, bound, depth, ply);
  return best;
}

/** The depth that a move uses up. `lostIn` is what `addDefences` returned. */
function costOf(cell: i32, lostIn: i32): i32 {
  const threat = threatOn(cell, mover);
  if (threat >= Threat.Four) return tuning.FOUR_COST;
  if (lostIn > 0) return lostIn > Plies.Fork ? tuning.FORK_DEFENCE_COST : tuning.THREE_DEFENCE_COST;
  return threat >= Threat.Three ? tuning.THREE_COST : PLY;
}

/** Raises the history of a move that refuted, and lowers that of the moves from `start` to `end` before it. */
function reward(cell: i32, start: i32, end: i32, depth: i32, ply: i32): void {
  KILLERS[ply] = cell;
  const side = mover * CELLS;
  const weight = min(depth, 64);
  HISTORY[side + cell] += ((tuning.HISTORY_LIMIT - HISTORY[side + cell]) * weight) >> 8;
  for (let at = start; at < end; at++) {
    const other = side + cellAt(at);
    HISTORY[other] -= ((tuning.HISTORY_LIMIT + HISTORY[other]) * weight) >> 8;
  }
}
