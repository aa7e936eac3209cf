import { styledCharsFromTokens, styledCharsToString, tokenize } from '@alcalzone/ansi-tokenize';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as standIn from '../../scripts/build/ansi-tokenize.js';

test('joining runs of like cells writes the same frame', () => {
  const styles = ['1', '7', '22', '27', '39', '38;2;1;2;3', '38;2;9;9;9', '48;2;1;2;3'].map(
    (code) => `\x1b[${code}m`,
  );
  const lines = fc.array(fc.constantFrom(...styles, 'a', '  ', '棋', '│'), { maxLength: 40 });
  fc.assert(
    fc.property(lines, (parts) => {
      const characters = styledCharsFromTokens(tokenize(parts.join('')));
      expect(standIn.styledCharsToString(characters)).toBe(styledCharsToString(characters));
    }),
    { seed: 1, numRuns: 300 },
  );
});
