import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { must } from '../../src/core/result.js';
import { formats } from '../../src/games/xiangqi/formats/index.js';
import { xiangqi } from '../../src/games/xiangqi/index.js';
import { rules } from '../../src/games/xiangqi/rules.js';
import { readLevelFile } from '../../src/store/levels.js';
import { levelsOf } from '../support/collections.js';
import { played } from './games.js';

interface Expected {
  file: string;
  games: { startFen: string; finalFen: string; movesIccs: string }[];
}

const FOLDER = fileURLToPath(new URL('../../../shared/corpus/xiangqi/', import.meta.url));
const present = existsSync(FOLDER);
const expected: Expected[] = present ? JSON.parse(readFileSync(`${FOLDER}expected.json`, 'utf8')) : [];

const boardAndTurn = (fen: string) => fen.split(' ', 2).join(' ');

describe.skipIf(!present)('the corpus', () => {
  test.each(expected)('$file reads as expected, and back from PGN', async ({ file, games }) => {
    const levels = levelsOf(await readLevelFile(xiangqi, FOLDER + file));
    const readings = levels.map(({ setup, moves }) => {
      const session = played(setup.position, moves, setup.options);
      return [
        boardAndTurn(setup.position),
        session.history().join(' '),
        boardAndTurn(rules.position(session.state)),
      ];
    });
    expect(readings).toEqual(
      games.map((game) => [boardAndTurn(game.startFen), game.movesIccs, boardAndTurn(game.finalFen)]),
    );
    for (const notation of rules.notations) {
      const { text } = must(formats.writers.pgn.write(levels, { notation }));
      // A game that ends in mate gains a result tag.
      expect(levelsOf(formats.read(text))).toMatchObject(levels);
    }
  });
});
