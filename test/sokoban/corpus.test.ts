import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { must } from '../../src/core/result.js';
import { formats } from '../../src/games/sokoban/formats/index.js';
import { sokoban } from '../../src/games/sokoban/index.js';
import { readLevelFile } from '../../src/store/levels.js';
import { levelsOf } from '../support/collections.js';

const FOLDER = fileURLToPath(new URL('../../../shared/corpus/sokoban/wild/', import.meta.url));
const present = existsSync(FOLDER);
const counts: Record<string, number> = {
  ...(present && JSON.parse(readFileSync(`${FOLDER}expected.json`, 'utf8'))),
  '../microban.xsb': 155,
  '../sasquatch.xsb': 50,
  '../xsokoban.xsb': 90,
};

const open = async (file: string) => levelsOf(await readLevelFile(sokoban, FOLDER + file));

describe.skipIf(!present)('the corpus', () => {
  test.each(Object.entries(counts))(
    '%s has %i levels, which read back from SOK',
    async (file, count) => {
      const levels = await open(file);
      expect(levels).toHaveLength(count);
      expect(levelsOf(formats.read(must(formats.writers.sok.write(levels, {})).text))).toEqual(levels);
    },
    30_000,
  );

  test.each([
    '../microban.xsb',
    'sasquatch3.xsb',
    'Microban_IV.txt',
    'box_world_100.xsb',
    'microban_rle.sok',
  ])('each title in %s has the number of its level', async (file) => {
    const numbers = (await open(file)).map(({ title }) => Number(/\d+/.exec(title)?.[0]));
    expect(numbers).toEqual(numbers.map((_, index) => index + 1));
  });

  test('run-length coded boards are the plain ones, and each has its solution', async () => {
    const [coded, plain] = await Promise.all([open('microban_rle.sok'), open('../microban.xsb')]);
    expect(coded.map(({ setup }) => setup)).toEqual(plain.slice(0, coded.length).map(({ setup }) => setup));
    expect(coded.filter(({ solution }) => !solution)).toEqual([]);
  });
});
