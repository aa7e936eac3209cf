import { expect } from 'vitest';
import type { Game } from '../../src/core/game.js';
import type { Collection } from '../../src/core/level.js';
import type { Random } from '../../src/core/random.js';
import type { Problem, Result } from '../../src/core/result.js';
import { Session } from '../../src/core/session.js';
import { printable } from '../../src/core/text.js';

const NASTY = [
  ...'\0\x1b\u202e\ud800\t\r\n\n (){}[]<>|#;:"\\/.09',
  '99999999999',
  '__proto__',
  '&#27;',
  '\n\n',
];

/** The text after a few random cuts, repeats and insertions. */
export function mutate(text: string, random: Random): string {
  let mutant = text;
  for (let edits = 1 + random.below(3); edits > 0; edits--) {
    const at = random.below(mutant.length + 1);
    const from = random.below(text.length);
    const added = random.pick(['', random.pick(NASTY), text.slice(from, from + 1 + random.below(30))]);
    mutant = mutant.slice(0, at) + added + mutant.slice(at + random.pick([0, 0, 1, 1, 8, 500]));
  }
  return mutant;
}

function expectClear({ text, line }: Problem, input: string) {
  for (const message of [text.en, text.zh]) {
    expect(message, input).toBe(printable(message));
    expect(message, input).not.toMatch(/^$|undefined|NaN/);
  }
  expect(line ?? 1, input).toBeGreaterThan(0);
}

/** Whatever a reader returns is a clear error, or levels that can be opened and are safe to show. */
export function expectSound<S>(rules: Game<S>, read: Result<Collection>, input: string) {
  if (!read.ok) return expectClear(read.error, input);
  const shown = [read.value.title, ...Object.values(read.value.tags)];
  for (const level of read.value.levels) {
    if (!level.ok) {
      expectClear(level.error, input);
      continue;
    }
    const { setup, moves, title, tags = {}, notes = {} } = level.value;
    expect(Session.open(rules, setup, moves).ok, input).toBe(true);
    shown.push(title, ...Object.values(tags), ...Object.values(notes));
  }
  expect(shown.map(printable), input).toEqual(shown);
}
