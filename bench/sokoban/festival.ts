import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const POLL_MS = 20;
const START_UP_MS = 60_000;

/**
 * Festival's solution to each XSB board, or null. Its own `-time` is split into whole seconds among its searches,
 * so a short one starves them and can crash it. It therefore keeps its default, and is cut off from outside.
 */
export async function festivalSolutions(
  command: string,
  boards: readonly string[],
  limitMs: number,
): Promise<(string | null)[]> {
  const solutions: (string | null)[] = [];
  while (solutions.length < boards.length) {
    // Start-up is charged to the first level, so an easy one goes first and is not counted.
    const [warmUp, ...done] = await untilOverdue(
      command,
      [boards[0], ...boards.slice(solutions.length)],
      limitMs,
    );
    assert(warmUp, 'Festival did not solve the first level');
    solutions.push(...done);
    if (solutions.length < boards.length) solutions.push(null);
  }
  return solutions;
}

/** Runs one process until it ends or a level takes too long. */
async function untilOverdue(
  command: string,
  boards: readonly string[],
  limitMs: number,
): Promise<(string | null)[]> {
  const folder = mkdtempSync(join(tmpdir(), 'qiguan-festival-'));
  const [input, output] = [join(folder, 'levels.xsb'), join(folder, 'solutions.sok')];
  try {
    writeFileSync(input, `${boards.join('\n\n')}\n`);
    writeFileSync(output, '');
    const child = spawn(command, [input, '-cores', '1', '-out_dir', folder], {
      cwd: folder,
      stdio: 'ignore',
    });
    await once(child, 'spawn');
    const exited = once(child, 'exit');
    let entries: string[] = [];
    for (let deadline = performance.now() + START_UP_MS, running = true; running; ) {
      await sleep(POLL_MS);
      const alive = child.exitCode === null && child.signalCode === null;
      const finished = readFileSync(output, 'utf8').split('Solver date:').slice(0, -1);
      if (finished.length > entries.length) deadline = performance.now() + limitMs;
      entries = finished;
      running = alive && entries.length < boards.length && performance.now() < deadline;
    }
    child.kill();
    await exited;
    return entries.map((entry) => /^Solution\s+([lurd\s]+)$/im.exec(entry)?.[1].replace(/\s/g, '') ?? null);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
