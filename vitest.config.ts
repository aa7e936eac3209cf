import { defineConfig } from 'vitest/config';

/** Generous, since no test may depend on the speed of the machine. */
const TIMEOUT_MS = 120_000;
const timeouts = { testTimeout: TIMEOUT_MS, hookTimeout: TIMEOUT_MS };

/** Tests of the built package. It is built only when one of them is about to run. */
const BUILT = ['test/**/*.built.test.ts'];

export default defineConfig({
  test: {
    projects: [
      { test: { name: 'source', include: ['test/**/*.test.{ts,tsx}'], exclude: BUILT, ...timeouts } },
      { test: { name: 'built', include: BUILT, globalSetup: 'test/build.ts', ...timeouts } },
    ],
  },
});
