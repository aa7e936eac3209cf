import { expect, test } from 'vitest';
import { decode } from '../../src/store/decode.js';

const SHORT = [
  ['gbk', '1. 炮二平五 马８进７', '312e20c5dab6fec6bdcee520c2eda3b8bdf8a3b7'],
  ['big5', '1. 炮二平五 馬８進７', '312e20acb6a447a5ada4ad20b0a8a2b7b669a2b6'],
  ['gbk', '1. 車九進一', '312e20dc87bec5df4dd2bb'],
  ['gbk', '; Title: 横刀立马', '3b205469746c653a20bae1b5b6c1a2c2ed'],
  ['big5', 'Title: 第一關', '5469746c653a20b2c4a440c3f6'],
  [
    'big5',
    '(;GM[4]PB[張三];B[hh]C[許功蓋])',
    '283b474d5b345d50425bb169a4545d3b425b68685d435bb35ca55cbb5c5d29',
  ],
  ['cp1252', 'Author: Günter Müller', '417574686f723a2047fc6e746572204dfc6c6c6572'],
  ['cp1252', 'It’s easy', '497492732065617379'],
  ['utf-8', '; Title: 兵', '3b205469746c653a20e585b5'],
  ['utf-16le', '炮二平五', 'fffeae708c4e735e944e'],
  ['utf-16be', '炮二平五', 'feff70ae4e8c5e734e94'],
];

test.each(SHORT)('a few characters of %s are enough: %s', (_, text, hex) => {
  expect(decode(Buffer.from(hex, 'hex'))).toBe(text);
});

test('lines of ASCII above them do not mislead', () => {
  const above = '[Game "Chinese Chess"]\n'.repeat(20_000);
  for (const [encoding, text, hex] of SHORT) {
    if (encoding.startsWith('utf-16')) continue;
    expect(decode(Buffer.concat([Buffer.from(above), Buffer.from(hex, 'hex')])).slice(above.length)).toBe(
      text,
    );
  }
});

test.each([
  '',
  '#####\n#@$.#\n#####\nTitle: a\0b\n',
  '#####\n#@$.#\n#####\n\0\0\0\0\0\0\0\0\0\0\0\0',
  '; Title: 推\0箱\x07子\x1b[2J\n#####\n#@$.#\n#####\n',
  '#####\n#@$.#\n#####\nTitle: é\x9b\0x\0\u202e\n',
  '#####\n#@$.#\n#####\nTitle: 推箱子\0\n',
])('control characters leave UTF-8 as it is: %j', (text) => {
  expect(decode(Buffer.from(text))).toBe(text);
});
