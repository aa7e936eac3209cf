// Writes the bundled Sokoban packs: npx tsx scripts/sokoban/levels.ts [FILE]...
import { readFileSync, writeFileSync } from 'node:fs';
import { bundled } from '../../bench/timing.js';
import type { Level } from '../../src/core/level.js';
import { must } from '../../src/core/result.js';
import type { Text } from '../../src/core/text.js';
import { digitRows, readPosition } from '../../src/games/sokoban/board.js';
import { formats } from '../../src/games/sokoban/formats/index.js';
import { withPars } from '../../src/games/sokoban/generator/finish.js';
import { Meter } from '../../src/games/sokoban/solver/meter.js';
import { likeness, TOO_ALIKE } from './likeness.js';
import { LESSONS, PACKS, type Pack, recipeOf, seedOf } from './packs.js';

const { make } = await bundled<typeof import('../../src/games/sokoban/generator/index.js')>(
  'games/sokoban/generator/index.ts',
);
const never = (): boolean => false;

function titled(level: Level, { en, zh }: Text): Level {
  return { ...level, title: en, tags: { 'title-zh': zh, ...level.tags } };
}

function pathOf(file: string): URL {
  return new URL(`../../levels/sokoban/${file}.txt`, import.meta.url);
}

function rowsOf({ setup }: Level): string[] {
  return digitRows(must(readPosition(setup.position)));
}

function generated(pack: Pack): Level[] {
  const taken = PACKS.slice(0, PACKS.indexOf(pack))
    .flatMap(({ file }) => must(formats.read(readFileSync(pathOf(file), 'utf8'))).levels)
    .map((level) => rowsOf(must(level)));
  const kept: { level: Level; grade: number }[] = [];
  for (let attempt = 0; kept.length < pack.count; attempt++) {
    const seed = seedOf(pack, kept.length, attempt);
    const made = make(seed, recipeOf(pack, seed), never);
    if (!made) continue;
    const { level, effort } = made;
    const pushes = Number(level.tags?.['par-pushes']);
    if (pushes < (pack.leastPushes ?? 0)) continue;
    const rows = rowsOf(level);
    if (taken.some((other) => likeness(rows, other) >= TOO_ALIKE)) continue;
    taken.push(rows);
    kept.push({ level, grade: effort + pushes / 2 });
    attempt = -1;
  }
  const { en, zh } = pack.name;
  return kept
    .sort((one, other) => one.grade - other.grade)
    .map(({ level }, index) => titled(level, { en: `${en} ${index + 1}`, zh: `${zh} ${index + 1}` }));
}

function write(file: string, name: Text, levels: () => Level[]): void {
  const asked = process.argv.slice(2);
  if (asked.length > 0 && !asked.includes(file)) return;
  const { text } = must(formats.writers.map.write(levels(), {}));
  const header = `; Collection: ${name.en}\n; Collection-zh: ${name.zh}\n\n`;
  writeFileSync(pathOf(file), header + text);
  console.log(`wrote ${file}`);
}

write('1-lessons', { en: 'Lessons', zh: '入门' }, () =>
  LESSONS.map((lesson) => titled(withPars(must(readPosition(lesson.position)), Meter.until(never)), lesson)),
);
for (const pack of PACKS) write(pack.file, pack.name, () => generated(pack));
