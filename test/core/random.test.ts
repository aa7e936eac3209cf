import { expect, test } from 'vitest';
import { MAX_SEED, Random } from '../../src/core/random.js';

test('a seed gives the same numbers in every release', () => {
  expect(
    [0, 1, MAX_SEED].map((seed) => new Random(seed)).map((random) => [random.next(), random.next()].join()),
  ).toMatchInlineSnapshot(`
    [
      "2462723854,1020716019",
      "1348811757,3428229867",
      "3689333187,1146870401",
    ]
  `);
});

test('every order of a shuffle is about as likely', () => {
  const random = new Random(5);
  const counts = new Map<string, number>();
  for (let trial = 0; trial < 6000; trial++) {
    const order = random.shuffle([1, 2, 3]).join('');
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  expect(counts.size).toBe(6);
  for (const count of counts.values()) expect(Math.abs(count - 1000)).toBeLessThan(120);
});
