/**
 * XQStudio's binary record: a header of 1024 bytes, then the move tree in preorder, so that the main line
 * comes first. A node is a start, an end, flags and a spare byte, and may have a comment. The root holds no move.
 * From version 11 the squares, the comment lengths and the whole tree are shifted by keys in the header.
 */
import type { Collection } from '../../../core/level.js';
import { fail, ok, type Result } from '../../../core/result.js';
import { RANKS, SQUARES, type Square, squareAt, squareName } from '../board.js';
import { readMove } from '../notation/index.js';
import { messages } from './messages.js';
import { PIECE_ORDER, placePieces } from './placement.js';
import { collectionOf, counted, levelOf, MAX_PLIES } from './record.js';

const AT = { version: 2, keyMask: 3, keyBits: 8, keys: 12, pieces: 16, turn: 50, result: 51, tree: 1024 };
/** Each text is a length byte and its characters: the offset, and the room for them. */
const TEXTS: Readonly<Record<string, readonly [number, number]>> = {
  title: [0x50, 63],
  event: [0xd0, 63],
  date: [0x110, 15],
  site: [0x120, 15],
  red: [0x130, 15],
  black: [0x140, 15],
  annotator: [0x1d0, 15],
  author: [0x1e0, 15],
};
const RESULTS = ['*', '1-0', '0-1', '1/2-1/2'];

const FIRST_KEYED_VERSION = 11;
const FIRST_ROTATED_VERSION = 12;
const FLAGS = { plain: { next: 0xf0, sibling: 0x0f }, keyed: { next: 0x80, sibling: 0x40 } };
const HAS_COMMENT = 0x20;
const [FROM_BIAS, TO_BIAS] = [24, 32];
/** The format masks its key stream with this very text. */
const STREAM_MASK = '[(C) Copyright Mr. Dong Shiwei.]';
/** XQStudio's own. A title is too short for its encoding to be told from its bytes. */
const ENCODING = 'gb18030';

interface Keys {
  readonly piece: number;
  readonly from: number;
  readonly to: number;
  readonly comment: number;
  readonly stream: readonly number[];
}

interface Node {
  readonly from: Square | null;
  readonly to: Square | null;
  readonly comment: Uint8Array;
  readonly branches: boolean;
}

function keysOf(bytes: Uint8Array): Keys {
  if (bytes[AT.version] < FIRST_KEYED_VERSION) return { piece: 0, from: 0, to: 0, comment: 0, stream: [0] };
  const [sum, pieceSeed, fromSeed, toSeed] = bytes.subarray(AT.keys);
  const derive = (seed: number, factor: number): number => ((seed * seed * 54 + 221) * factor) & 0xff;
  const piece = derive(pieceSeed, pieceSeed);
  const from = derive(fromSeed, piece);
  const stream = Array.from(STREAM_MASK, (letter, index) => {
    const key = bytes[AT.keyBits + (index % 4)] | (bytes[AT.keys + (index % 4)] & bytes[AT.keyMask]);
    return key & letter.charCodeAt(0);
  });
  return { piece, from, to: derive(toSeed, from), comment: ((sum * 256 + pieceSeed) % 32_000) + 767, stream };
}

/** Ten times the file, plus the rank. */
function squareOf(shifted: number): Square | null {
  const code = shifted & 0xff;
  return code < SQUARES ? squareAt({ x: Math.floor(code / RANKS), y: RANKS - 1 - (code % RANKS) }) : null;
}

function startingSquares(bytes: Uint8Array, keys: Keys): (Square | null)[] {
  const count = PIECE_ORDER.length;
  const turn = bytes[AT.version] >= FIRST_ROTATED_VERSION ? (keys.piece + 1) % count : 0;
  return Array.from(PIECE_ORDER, (_, piece) =>
    squareOf(bytes[AT.pieces + ((piece - turn + count) % count)] - keys.piece),
  );
}

/** The root, then the moves of the main line. */
function mainLine(bytes: Uint8Array, keys: Keys): Result<Node[]> {
  const keyed = bytes[AT.version] >= FIRST_KEYED_VERSION;
  const { next, sibling } = keyed ? FLAGS.keyed : FLAGS.plain;
  const tree = Uint8Array.from(
    bytes.subarray(AT.tree),
    (byte, index) => byte - keys.stream[index % keys.stream.length],
  );
  const view = new DataView(tree.buffer);
  const nodes: Node[] = [];
  for (let at = 0, goesOn = true; goesOn && nodes.length <= MAX_PLIES + 1; ) {
    const [from, to, flags] = tree.subarray(at);
    const commented = !keyed || (flags & HAS_COMMENT) !== 0;
    const textAt = at + (commented ? 8 : 4);
    const length = commented && textAt <= tree.length ? view.getInt32(at + 4, true) - keys.comment : 0;
    if (length < 0 || textAt + length > tree.length) return fail(messages.damagedXqf(AT.tree + at));
    nodes.push({
      from: squareOf(from - FROM_BIAS - keys.from),
      to: squareOf(to - TO_BIAS - keys.to),
      comment: tree.subarray(textAt, textAt + length),
      branches: (flags & sibling) !== 0,
    });
    at = textAt + length;
    goesOn = (flags & next) !== 0;
  }
  return ok(nodes);
}

/** Null unless the bytes begin as XQF does: "XQ", and zero bytes, which no text has. */
export function readXqf(
  bytes: Uint8Array,
  decode: (bytes: Uint8Array, usualEncoding: string) => string,
): Result<Collection> | null {
  if (String.fromCharCode(bytes[0], bytes[1]) !== 'XQ' || !bytes.subarray(0, AT.tree).includes(0))
    return null;
  if (bytes.length < AT.tree) return fail(messages.damagedXqf(bytes.length));
  const keys = keysOf(bytes);
  const nodes = mainLine(bytes, keys);
  if (!nodes.ok) return nodes;
  const moves = nodes.value.slice(1);
  const start = placePieces(
    startingSquares(bytes, keys),
    moves[0]?.from ?? null,
    bytes[AT.turn] === 1 ? 'black' : 'red',
  );
  if (!start.ok) return start;

  const headers = new Map([['result', RESULTS[bytes[AT.result]] ?? '*']]);
  for (const [name, [at, room]] of Object.entries(TEXTS)) {
    headers.set(name, decode(bytes.subarray(at + 1, at + 1 + Math.min(bytes[at], room)), ENCODING));
  }
  const comments = new Map<number, string>();
  for (const [ply, { comment }] of nodes.value.entries()) {
    if (comment.length > 0) comments.set(ply, decode(comment, ENCODING));
  }
  const words = moves.map(({ from, to }) => ({
    text: [from, to].map((end) => (end === null ? '??' : squareName(end))).join(''),
  }));
  const level = levelOf({ start: start.value, headers, words, comments }, [readMove]);
  return collectionOf([level], counted(moves.filter(({ branches }) => branches).length, messages.variations));
}
