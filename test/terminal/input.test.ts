import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { InputDecoder } from '../../src/terminal/input.js';

function decode(...chunks) {
  const seen = [];
  const decoder = new InputDecoder((input) =>
    seen.push(
      input.type === 'key'
        ? `${input.shift ? 'shift+' : ''}${input.name}`
        : `${input.button}@${input.x},${input.y}`,
    ),
  );
  for (const chunk of chunks) decoder.write(chunk);
  return seen;
}

test.each([
  ['a burst', ['lllh8\r'], ['l', 'l', 'l', 'h', '8', 'enter']],
  ['arrows in both modes', ['\x1b[A\x1bOB\x1b[1;2C'], ['up', 'down', 'shift+right']],
  ['an arrow split in three', ['\x1b', '[', 'D'], ['left']],
  ['Ctrl-C inside a burst', ['a\x03b'], ['a', 'ctrl+c', 'b']],
  ['Ctrl-C inside a broken sequence', ['\x1b[1\x03', '\x1b[<0;\x03'], ['ctrl+c', 'ctrl+c']],
  ['Escape before a letter', ['\x1bq'], ['escape', 'q']],
  ['Escape before an arrow', ['\x1b\x1b[A'], ['escape', 'up']],
  ['CRLF as one Enter', ['\r\n\r\n\n'], ['enter', 'enter', 'enter']],
  [
    'a character split between chunks',
    [Buffer.from('炮').subarray(0, 1), Buffer.from('炮').subarray(1)],
    ['炮'],
  ],
  ['a click without its release', ['\x1b[<0;12;5M\x1b[<0;12;5mx'], ['left@11,4', 'x']],
  [
    'the wheel and the right button',
    ['\x1b[<64;1;1M\x1b[<65;1;1M\x1b[<2;200;55M'],
    ['wheel-up@0,0', 'wheel-down@0,0', 'right@199,54'],
  ],
  ['an old mouse report', ['\x1b[M qrx'], ['left@80,81', 'x']],
  ['Ctrl+F1', ['\x1b[1;5Px'], ['f1', 'x']],
  ['reports that are no keys', ['\x1b[?1;2c\x1b[27;5;13~\x1b[I\x1b[12;40Rx'], ['x']],
])('decodes %s', (_, chunks, expected) => {
  expect(decode(...chunks)).toEqual(expected);
});

test('a lone Escape arrives after a pause', async () => {
  const seen = decode('\x1b');
  expect(seen).toEqual([]);
  await vi.waitFor(() => expect(seen).toEqual(['escape']), 5000);
});

test('any bytes decode without a throw, and Ctrl-C after them always gets through', () => {
  const noise = fc.array(
    fc.oneof(fc.constantFrom(27, 91, 79, 60, 59, 77, 49), fc.integer({ min: 0, max: 255 })),
  );
  fc.assert(
    fc.property(noise, (bytes) => {
      expect(decode(Buffer.from(bytes), Buffer.from([3])).at(-1)).toBe('ctrl+c');
    }),
    { seed: 1, numRuns: 1000 },
  );
});
