import { createRequire } from 'node:module';
import real from 'string-width';
import { expect, test, vi } from 'vitest';
import quick from '../../scripts/build/string-width.js';

vi.stubGlobal('require', createRequire(import.meta.url));

test("the bundle's stand-in for string-width agrees with it", () => {
  const codes = Array.from({ length: 0x10000 }, (_, code) => code).filter(
    (code) => code < 0x4f00 || code > 0x9f00,
  );
  const texts = [
    ...codes.map((code) => `a${String.fromCharCode(code)}中`),
    '\x1b[1;31m车\x1b[0m\nb',
    '↔\ufe0f',
    '',
  ];
  expect(texts.filter((text) => quick(text) !== real(text))).toEqual([]);
});
