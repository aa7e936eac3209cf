import type { Collection, Formats } from '../../../core/level.js';
import { fileLines } from '../../../core/map-text.js';
import { fail, type Result } from '../../../core/result.js';
import { readRows, rowsWriter } from './map.js';
import { messages } from './messages.js';
import { isPositionList, positionWriter, readPositions } from './position-list.js';
import { isPsq, psqWriter, readPsq } from './psq.js';
import { readSgf } from './sgf-read.js';
import { isSgf } from './sgf-syntax.js';
import { sgfWriter } from './sgf-write.js';

/** A line of cells and nothing else. */
const ROW = /^[ \t]*(?:[.xo][ \t,]*){2,99}$/im;

export const formats: Formats = {
  read,
  writers: { map: rowsWriter, position: positionWriter, psq: psqWriter, sgf: sgfWriter },
};

function read(source: string): Result<Collection> {
  const lines = fileLines(source);
  if (!lines.ok) return lines;
  const text = source.trimEnd().replace(/^\uFEFF/, '');
  if (isSgf(text)) return readSgf(text);
  if (isPsq(text)) return readPsq(text);
  if (ROW.test(text.normalize('NFKC'))) return readRows(text);
  return isPositionList(text) ? readPositions(text) : fail(messages.unknownFormat);
}
