import { illegal, ok, type Result, unknownWord } from '../../../core/result.js';
import { excerpt } from '../../../core/text.js';
import type { Board, Move } from '../board.js';
import { messages } from '../messages.js';
import { refusal } from '../refusal.js';
import type { Position } from '../state.js';
import { parseChinese, writeChinese } from './chinese.js';
import { parseIccs, writeIccs } from './iccs.js';
import { describe, originsOf, type RelativeMove, targetOf } from './relative.js';
import { parseWxf, writeWxf } from './wxf.js';

export const NOTATIONS: readonly string[] = ['iccs', 'wxf', 'chinese'];

/** Longer than any move, so that what is cut to this length is never taken for one. */
const LONGEST_WORD = 16;

/** The one legal move among those that a word could mean, of which there is at least one. */
export function onlyLegal({ board, turn }: Position, candidates: readonly Move[]): Result<Move> {
  const reasons = candidates.map((move) => refusal(board, turn, move));
  const legal = candidates.filter((_, index) => !reasons[index]);
  if (legal.length === 1) return ok(legal[0]);
  const [reason] = reasons;
  if (reason && legal.length === 0) return illegal(reason);
  return illegal(messages.ambiguous(legal.map(writeIccs).join(', ')));
}

/** Real records name a doubled piece by its file when only one of the two can move so: hence the search. */
function resolve(position: Position, written: RelativeMove): Result<Move> {
  const piece = { colour: position.turn, role: written.role };
  const origins = originsOf(position.board, piece.colour, written);
  if (origins.length === 0) return illegal(messages.noSuchPiece(piece));
  const candidates = origins
    .map((from) => ({ from, to: targetOf(piece.colour, from, written) }))
    .filter((move): move is Move => move.to !== null);
  return candidates.length > 0 ? onlyLegal(position, candidates) : illegal(messages.offBoard(piece));
}

function plainly(word: string): string {
  return word.slice(0, LONGEST_WORD).normalize('NFKC');
}

export function isMoveInForm(word: string): boolean {
  const plain = plainly(word);
  return (parseIccs(plain) ?? parseWxf(plain) ?? parseChinese(plain)) !== null;
}

/** A legal move from a word in ICCS, WXF or Chinese, in any letter case and character width. */
export function readMove(position: Position, word: string): Result<Move> {
  const plain = plainly(word);
  const move = parseIccs(plain);
  if (move) return onlyLegal(position, [move]);
  const written = parseWxf(plain) ?? parseChinese(plain);
  return written ? resolve(position, written) : unknownWord(messages.notAMove(excerpt(word)));
}

export function writeMove(board: Board, move: Move, notation: string): string {
  if (notation === 'wxf') return writeWxf(describe(board, move));
  return notation === 'chinese' ? writeChinese(describe(board, move)) : writeIccs(move);
}
