import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compressRuns, expandRuns, splitLurd } from '../../src/core/lurd.js';
import { must } from '../../src/core/result.js';
import { verdict } from '../support/play.js';

test.each([
  ['3r2U', 'rrrUU'],
  ['2(#-)', '#-#-'],
  ['l2(u3(d))r', 'ludddudddr'],
  ['12l', 'l'.repeat(12)],
])('%s is written out', (text, written) => expect(must(expandRuns(text))).toBe(written));

test.each([
  ['l0r', 2, /at least 1/],
  ['lr3', 3, /nothing after it/],
  ['l)', 2, /no matching "\("/],
  ['l2(r', 3, /no matching "\)"/],
  ['('.repeat(33), 33, /nested/],
  [`${'9'.repeat(400)}l`, 1, /more than 5000000/],
  ['9999(9999(l))', 13, /more than 5000000/],
])('%s is refused', (text, column, why) => {
  expect(expandRuns(text)).toMatchObject({ error: { column, text: { en: expect.stringMatching(why) } } });
});

test.each(['', '12', '()', 'left'])('%j is no LURD word', (word) => {
  expect(verdict(splitLurd(word))).toMatch(/is not a move/);
});

test('run lengths read back', () => {
  const letters = fc.string({ unit: fc.constantFrom(...'lLr#'), maxLength: 60 });
  fc.assert(
    fc.property(letters, (text) => must(expandRuns(compressRuns(text))) === text),
    { seed: 1 },
  );
});

test('any text gives an error or letters within the limit', () => {
  const noise = fc.string({ unit: fc.constantFrom(...'lr0129()'), maxLength: 12 });
  fc.assert(
    fc.property(noise, (text) => {
      const result = expandRuns(text, 100);
      return !result.ok || /^[lr]{0,100}$/.test(result.value);
    }),
    { seed: 1, numRuns: 2000 },
  );
});
