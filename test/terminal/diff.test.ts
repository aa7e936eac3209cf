import xterm from '@xterm/headless';
import { expect, test } from 'vitest';
import { Random } from '../../src/core/random.js';
import { BOLD, Cells, INVERSE } from '../../src/terminal/cells.js';
import { ScreenDiff } from '../../src/terminal/diff.js';

const [WIDTH, HEIGHT] = [12, 5];
const COLOURS = [0x102030, 0xf0e0d1, 0x804020];

function scribble(cells, random) {
  for (let stroke = random.below(6); stroke >= 0; stroke--) {
    const style = {
      fg: random.pick(COLOURS),
      bg: random.pick(COLOURS),
      attributes: random.pick([0, BOLD, INVERSE]),
    };
    cells.write(
      random.below(WIDTH + 2) - 2,
      random.below(HEIGHT),
      random.pick(['a', '炮', '马x车', '  ', '┼─']),
      style,
    );
  }
}

test('a terminal that is given the updates shows each screen, wide characters included', async () => {
  const terminal = new xterm.Terminal({ cols: WIDTH, rows: HEIGHT, allowProposedApi: true });
  const write = (text) => new Promise((resolve) => terminal.write(text, resolve));
  const random = new Random(5);
  const diff = new ScreenDiff(3);
  let shown = new Cells(WIDTH, HEIGHT, { fg: COLOURS[0], bg: COLOURS[1] });
  await write('\x1b[?7l');
  for (let frame = 0; frame < 150; frame++) {
    const next = new Cells(WIDTH, HEIGHT);
    next.paste(shown, 0, 0);
    scribble(next, random);
    shown = next;
    await write(diff.update(next));
    for (const [at, glyph] of next.glyphs.entries()) {
      if (glyph === '') continue;
      const cell = terminal.buffer.active.getLine(Math.floor(at / WIDTH)).getCell(at % WIDTH);
      const actual = [cell.getChars() || ' ', cell.getBgColor(), Boolean(cell.isBold())];
      expect(actual).toEqual([glyph, next.bg[at], next.attributes[at] === BOLD]);
      if (glyph !== ' ') expect(cell.getFgColor()).toBe(next.fg[at]);
    }
  }
});

test('an unchanged screen costs nothing, and one changed cell a few bytes', () => {
  const diff = new ScreenDiff(3);
  const screen = (glyph) => {
    const cells = new Cells(80, 24);
    cells.put(40, 12, glyph);
    return cells;
  };
  diff.update(screen('a'));
  expect(diff.update(screen('a'))).toBe('');
  expect(diff.update(screen('b'))).toBe('\x1b[13;41Hb');
});

test.each([
  [0, '\x1b[1;1H\x1b[0mx'],
  [1, '\x1b[1;1H\x1b[0;91;40mx'],
  [2, '\x1b[1;1H\x1b[0;38;5;196;48;5;16mx'],
  [3, '\x1b[1;1H\x1b[0;38;2;254;1;1;48;2;1;1;1mx'],
])('colours are reduced to depth %i', (depth, expected) => {
  const cells = new Cells(1, 1);
  cells.put(0, 0, 'x', { fg: 0xfe0101, bg: 0x010101 });
  expect(new ScreenDiff(depth).update(cells)).toBe(expected);
});

test('control characters are never drawn', () => {
  const cells = new Cells(8, 1);
  cells.write(0, 0, 'a\x1b[2J\x07\x9b\x7fb');
  expect(cells.rows()).toEqual(['a[2Jb   ']);
});
