import { expect, test } from 'vitest';
import { excerpt, printable } from '../../src/core/text.js';

test.each([
  ['\x1b[31mred\x07', '[31mred'],
  ['a\tb\r\nc', 'a b\nc'],
  ['\u202eabc\u2028\x9b\ud800', 'abc'],
  ['横刀立马 😀', '横刀立马 😀'],
])('printable(%j)', (text, shown) => expect(printable(text)).toBe(shown));

test.each([
  ['abcde', 'abcde'],
  ['abcdef', 'abcd…'],
  ['a\nb', 'a b'],
  ['😀😀😀😀😀😀', '😀😀😀😀…'],
])('excerpt(%j, 5)', (text, shown) => expect(excerpt(text, 5)).toBe(shown));
