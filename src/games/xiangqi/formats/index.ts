import type { Collection, Formats, Writer } from '../../../core/level.js';
import { fileLines } from '../../../core/map-text.js';
import { ok, type Result } from '../../../core/result.js';
import { DHTMLXQ_TAG, readDhtmlXq } from './dhtmlxq.js';
import { isFenLine, readFenLines } from './fen-lines.js';
import { boardMapWriter, readBoardMap } from './map.js';
import { messages } from './messages.js';
import { movesOn, PGN_TAG, readPgn } from './pgn.js';
import { pgnWriter } from './pgn-write.js';
import { WXF_START, wxfAsPgn } from './playok.js';
import { readXqf } from './xqf.js';

function read(file: string): Result<Collection> {
  const split = fileLines(file.replaceAll('\uFEFF', ''));
  if (!split.ok) return split;
  const lines = split.value;
  const text = lines.join('\n');
  // Either format may quote the other in a comment, so the one that comes first decides.
  const [pgnAt, dhtmlAt] = [text.search(PGN_TAG), text.search(DHTMLXQ_TAG)];
  if (dhtmlAt >= 0 && (pgnAt < 0 || dhtmlAt < pgnAt)) return readDhtmlXq(text);
  if (pgnAt >= 0) return readPgn(text);
  if (WXF_START.test(text)) return readPgn(wxfAsPgn(text));
  if (lines.some(movesOn)) return readPgn(text);
  return lines.some(isFenLine) ? readFenLines(lines) : readBoardMap(text);
}

const fenWriter: Writer = {
  extension: 'fen',
  keepsMoves: false,
  write(levels) {
    const described = levels.some(
      ({ title, tags, notes, solution }) =>
        title || solution || Object.keys({ ...tags, ...notes }).length > 0,
    );
    const text = levels.map(({ setup }) => `${setup.position}\n`).join('');
    return ok({ text, dropped: described ? [messages.headers] : [] });
  },
};

export const formats: Formats = {
  read,
  readBinary: readXqf,
  writers: { map: boardMapWriter, fen: fenWriter, pgn: pgnWriter },
};
