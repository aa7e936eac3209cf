import { createRequire } from 'node:module';
import { expect, test } from 'vitest';
import { OPENING_FEN } from '../../src/games/xiangqi/fen.js';
import { formats } from '../../src/games/xiangqi/formats/index.js';
import { rules } from '../../src/games/xiangqi/rules.js';
import { levelsOf } from '../support/collections.js';
import { CROWDED_SOLDIERS, randomGame } from './games.js';

const require = createRequire(import.meta.url);

/** Its loader takes the presence of `fetch` for a browser, and is told nothing else before it runs. */
async function loadFfish() {
  const { fetch } = globalThis;
  Reflect.deleteProperty(globalThis, 'fetch');
  const ffish = require('ffish');
  await new Promise((resolve) => {
    ffish.onRuntimeInitialized = resolve;
  });
  globalThis.fetch = fetch;
  return { Board: ffish.Board, Notation: ffish.Notation };
}

const { Board, Notation } = await loadFfish();

const fromOne = (move: string) => move.replace(/\d/g, (rank) => String(Number(rank) + 1));

test.each([
  [OPENING_FEN, 10],
  [CROWDED_SOLDIERS, 5],
])(
  'random games from %s agree with ffish on legal moves and check',
  (start, games) => {
    for (let seed = 1; seed <= games; seed++) {
      const session = randomGame(seed, 200, start);
      const peer = new Board('xiangqi', rules.position(session.stateAt(0)));
      for (let ply = 0; ply <= session.ply; ply++) {
        const state = session.stateAt(ply);
        if (ply > 0) peer.push(fromOne(session.moveAt(ply)));
        if (state.outcome?.status === 'draw') break;
        const theirs = peer.legalMoves().split(' ').filter(Boolean).sort();
        expect([rules.legal(state).map(fromOne).sort(), state.check], rules.position(state)).toEqual([
          theirs,
          peer.isCheck(),
        ]);
      }
      peer.delete();
    }
  },
  30_000,
);

test.each(['SAN', 'LAN', 'XIANGQI_WXF'])('games that ffish writes in %s are read', (notation) => {
  for (const [seed, start] of [OPENING_FEN, OPENING_FEN, CROWDED_SOLDIERS, CROWDED_SOLDIERS].entries()) {
    const session = randomGame(seed, 80, start);
    const fen = rules.position(session.stateAt(0));
    const peer = new Board('xiangqi', fen);
    const text = peer.variationSan(session.history().map(fromOne).join(' '), Notation[notation], true);
    peer.delete();
    expect(levelsOf(formats.read(`[FEN "${fen}"]\n${text}`))[0].moves, text).toEqual(session.history());
  }
});
