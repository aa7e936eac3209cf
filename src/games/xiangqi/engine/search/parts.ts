import type { FastBoard } from '../board/index.js';
import { createEvaluator, type Evaluator } from '../evaluation/evaluator.js';
import { createHistory, type History } from './history.js';
import { createMeter, type Meter } from './meter.js';
import { createPicker, type Picker } from './picker.js';
import { createTable, type Table } from './table.js';

/** What the searches share. */
export interface Parts {
  readonly board: FastBoard;
  readonly evaluator: Evaluator;
  readonly table: Table;
  readonly history: History;
  readonly picker: Picker;
  readonly meter: Meter;
}

export function createParts(board: FastBoard): Parts {
  const history = createHistory(board);
  const picker = createPicker(board, history);
  return {
    board,
    history,
    picker,
    evaluator: createEvaluator(board),
    table: createTable(board),
    meter: createMeter(),
  };
}
