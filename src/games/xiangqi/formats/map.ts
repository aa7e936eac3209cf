import type { Setup } from '../../../core/game.js';
import type { Collection, Writer } from '../../../core/level.js';
import { mapWriter, readMap } from '../../../core/map-text.js';
import { fail, ok, type Result } from '../../../core/result.js';
import { excerpt } from '../../../core/text.js';
import { FILES, rowsOf } from '../board.js';
import { parseColour, readFen, writeFen } from '../fen.js';
import { messages } from '../position-messages.js';

function readRows(rows: readonly string[], headers: Readonly<Record<string, string>>): Result<Setup> {
  const { turn = 'red', counters = '' } = headers;
  if (!parseColour(turn)) return fail(messages.unknownTurn(excerpt(turn)));
  const placement = rows.join('/');
  const position = readFen(`${placement} ${turn} ${counters}`);
  if (position.ok) return ok({ position: writeFen(position.value) });
  const { text, column = 1 } = position.error;
  if (column > placement.length + 1) return fail(text);
  // Every row before the faulty one is nine points and a slash.
  return fail(text, { line: Math.ceil(column / (FILES + 1)), column: ((column - 1) % (FILES + 1)) + 1 });
}

export function readBoardMap(text: string): Result<Collection> {
  return readMap(text, { cells: '.KABENHRCPkabenhrcp', settings: ['turn', 'counters'], setup: readRows });
}

export const boardMapWriter: Writer = mapWriter(({ setup }) => {
  const position = readFen(setup.position);
  if (!position.ok) return position;
  const { board, turn, quietPlies, moveNumber } = position.value;
  const counters = quietPlies > 0 || moveNumber > 1 ? `${quietPlies} ${moveNumber}` : '';
  return ok({ rows: rowsOf(board), settings: { turn, counters } });
});
