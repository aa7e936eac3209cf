import * as v from 'valibot';
import { count, name, terms, token, word } from './protocol.js';

const player = v.nullable(v.object({ name, digest: token, accepted: v.nullable(count), left: v.boolean() }));

/** A `TableRecord` as it is read back from a file. */
export const tableRecord = v.object({
  id: token,
  terms,
  state: count,
  round: count,
  moves: v.array(word),
  players: v.tuple([player, player]),
  leftMs: v.nullable(v.tuple([count, count])),
});
