import type { Setup } from '../../../core/game.js';
import type { Collection, Writer } from '../../../core/level.js';
import { mapWriter, readMap } from '../../../core/map-text.js';
import { ok, type Result } from '../../../core/result.js';
import { makePosition, parseColour, parseRowsPosition, rowsOf } from '../position.js';
import { rules } from '../rules.js';
import { makeOptions } from '../settings.js';
import { type Headers, optionsIn, ruleHeaders } from './headers.js';

export function readRows(text: string): Result<Collection> {
  return readMap(text, { cells: '.xoXO', settings: ['turn', 'size', 'rule', 'opening'], setup });
}

function setup(rows: readonly string[], headers: Headers): Result<Setup> {
  const turn = parseColour(headers.turn ?? 'black');
  if (!turn.ok) return turn;
  const state = parseRowsPosition(rows, turn.value, optionsIn(headers));
  return state.ok ? ok({ position: makePosition(state.value), options: makeOptions(state.value) }) : state;
}

export const rowsWriter: Writer = mapWriter((level) => {
  const state = rules.start(level.setup);
  if (!state.ok) return state;
  const turn: Record<string, string> = state.value.turn === 'white' ? { Turn: 'white' } : {};
  return ok({ rows: rowsOf(state.value), settings: { ...ruleHeaders(state.value), ...turn } });
});
