import { createRequire } from 'node:module';
import stringWidth from 'string-width';
import { expect, test, vi } from 'vitest';
import { 'Intl.Segmenter' as LazySegmenter } from '../../scripts/build/segmenter.js';
import { SIMPLE } from '../../scripts/build/simple-text.js';
import quickWidth from '../../scripts/build/string-width.js';

vi.stubGlobal('require', createRequire(import.meta.url));

const simple = Array.from({ length: 0x10000 }, (_, code) => String.fromCharCode(code)).filter((glyph) =>
  SIMPLE.test(glyph),
);
const texts = [
  ...simple.map((glyph) => `a${glyph}${glyph}中`),
  '\x1b[1;31m车\x1b[0m\nb',
  '↔\ufe0f',
  'e\u0301\r\n',
  '👍🏽',
  '',
];

test("the bundle's stand-in for string-width agrees with it", () => {
  expect(texts.filter((text) => quickWidth(text) !== stringWidth(text))).toEqual([]);
});

test("the bundle's stand-in for Intl.Segmenter agrees with it", () => {
  const [quick, real] = [new LazySegmenter(), new Intl.Segmenter()];
  const cut = (segmenter, text) =>
    JSON.stringify([...segmenter.segment(text), segmenter.segment(text).containing(1)]);
  expect(texts.filter((text) => cut(quick, text) !== cut(real, text))).toEqual([]);
});
