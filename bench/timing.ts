import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

/** Loads a module of `src` bundled as it is shipped, since tsx's transform slows hot loops. */
export async function bundled<Module>(path: string): Promise<Module> {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL(`../src/${path}`, import.meta.url))],
    bundle: true,
    minify: true,
    format: 'esm',
    platform: 'node',
    write: false,
  });
  return import(`data:text/javascript;base64,${Buffer.from(outputFiles[0].contents).toString('base64')}`);
}

/** The median milliseconds of a job, after as many runs again to warm it up. */
export function medianMs(runs: number, job: () => unknown): number {
  const times = Array.from({ length: 2 * runs }, () => {
    const began = performance.now();
    job();
    return performance.now() - began;
  });
  return times.slice(runs).sort((one, other) => one - other)[runs >> 1];
}

/** Prints our time beside a peer's, and makes the run fail if the ratio misses its target. */
export function compare(what: string, ours: number, peer: string, theirs: number, target: number): void {
  const ratio = theirs / ours;
  console.log(
    `${what}: ${ours.toFixed(2)} ms; ${peer}: ${theirs.toFixed(0)} ms; ${ratio.toFixed(1)}× as fast (target ${target}×)`,
  );
  if (ratio < target) process.exitCode = 1;
}
