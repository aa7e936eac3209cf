import { setImmediate } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Allowance } from '../../src/net/limits.js';
import { Intake } from '../../src/ssh/intake.js';
import { FIXED_LIMITS } from '../../src/ssh/limits.js';

/** Time passes only when the test says so. */
function paced(bytesPerSecond: number, msPerSlice = 0) {
  vi.useFakeTimers({ toFake: ['setTimeout', 'performance'] });
  onTestFinished(() => void vi.useRealTimers());
  const intake = new Intake({
    time: new Allowance({ perSecond: 250, burst: 250 }),
    bytes: new Allowance({ perSecond: bytesPerSecond, burst: bytesPerSecond }),
    crashed: (error) => expect.unreachable(`${error}`),
  });
  const slices: string[] = [];
  const read = () =>
    intake.on('data', (slice) => {
      slices.push(`${slice}`);
      // As a screen does, it works in an immediate.
      globalThis.setImmediate(() => vi.advanceTimersByTime(msPerSlice));
    });
  const settle = async () => {
    for (let turn = 0; turn < 200; turn++) await setImmediate();
  };
  return { intake, slices, read, settle };
}

test('input past the rate waits, and comes whole and in order', async () => {
  const { intake, slices, read, settle } = paced(640);
  const keys = '\x1b[1;2A'.repeat(200);
  read();
  intake.add(Buffer.from(keys));
  await settle();
  expect(slices.join('')).toHaveLength(660);
  vi.advanceTimersByTime(1000);
  await settle();
  expect(slices.join('')).toBe(keys);
  expect(slices.filter((slice) => !slice.endsWith('A'))).toEqual([]);
});

test('input that is costly waits, however short it is', async () => {
  const { intake, slices, read, settle } = paced(1e6, 200);
  read();
  for (const key of 'nnnnn') intake.add(Buffer.from(key));
  await settle();
  expect(slices).toHaveLength(2);
});

test('input that nobody reads is refused past a limit', () => {
  const { intake } = paced(1e6);
  let taken = 0;
  while (intake.add(Buffer.alloc(1024))) taken += 1024;
  expect(taken).toBeGreaterThan(FIXED_LIMITS.unreadBytes / 2);
  expect(taken).toBeLessThanOrEqual(FIXED_LIMITS.unreadBytes);
});
