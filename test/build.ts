import { execFileSync } from 'node:child_process';

/** Some tests run the built command. `QIGUAN_SKIP_BUILD=1` spares a quick run the wait. */
export function setup() {
  if (!process.env.QIGUAN_SKIP_BUILD)
    execFileSync(process.execPath, ['scripts/build.js'], { stdio: 'inherit' });
}
