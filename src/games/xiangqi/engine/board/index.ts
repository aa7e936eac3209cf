import { type Board, createBoard } from './board.js';
import { createExchange, type Exchange } from './exchange.js';
import { createGenerator, type Generator } from './generator.js';
import { createReferee, type Referee } from './referee.js';

export type FastBoard = Board & Generator & Exchange & Referee;

function assemble(): FastBoard {
  const board = createBoard();
  const generator = createGenerator(board);
  return { ...board, ...generator, ...createExchange(board), ...createReferee(board, generator) };
}

/**
 * Scratch space: every user loads a position first and finishes before returning.
 *
 * The engine's parts are closures that are each made once. V8 then compiles the arrays and functions that they
 * capture as constants, which it does neither for fields nor for a bundle's top-level names.
 */
export const fastBoard = assemble();
