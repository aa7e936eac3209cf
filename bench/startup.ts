// npx tsx bench/startup.ts [path to the built command]
// Times a one-move script and the first frame, each beside `node -e 0`. The terminal comes from util-linux's `script`.
import { spawn, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROUNDS = 15;
const TARGET = { script: 4, frame: 8 };
const MOVES = { klotski: 'b2:d', sokoban: 'right', maze: 'right', gomoku: 'h8', xiangqi: 'h2e2' };
/** The screen draws each frame as one synchronised update, and this sequence ends it. */
const END_OF_FRAME = '\x1b[?2026l';
const PATIENCE_MS = 20_000;

const command = process.argv[2] ?? fileURLToPath(new URL('../bin/qiguan.js', import.meta.url));
const home = mkdtempSync(join(tmpdir(), 'qiguan-startup-'));
// Nothing else is inherited: a variable such as NODE_EXTRA_CA_CERTS triples the baseline, and flatters the ratio.
const env = { PATH: process.env.PATH, TERM: 'xterm-256color', COLORTERM: 'truecolor', QIGUAN_HOME: home };

type Trial = () => number | Promise<number>;

/** Takes the trials in turn, round after round, so that they share the machine's moods. The first is the baseline. */
async function compare(what: string, target: number, trials: Record<string, Trial>): Promise<void> {
  const times = Object.keys(trials).map((): number[] => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, trial] of Object.values(trials).entries()) times[index].push(await trial());
  }
  const [baseline, ...medians] = times.map((ms) => ms.sort((a, b) => a - b)[ROUNDS >> 1]);
  console.log(`${what} (target ${target}×); node -e 0: ${baseline.toFixed(0)} ms`);
  for (const [index, ms] of medians.entries()) {
    console.log(`  ${Object.keys(trials)[index + 1]}: ${ms.toFixed(0)} ms, ${(ms / baseline).toFixed(1)}×`);
    if (ms / baseline > target) process.exitCode = 1;
  }
}

function timeRun(args: string[], input: string): number {
  const began = performance.now();
  const { status, stderr } = spawnSync(process.execPath, args, { env, input });
  if (status !== 0) throw new Error(`${args.join(' ')}: ${stderr}`);
  return performance.now() - began;
}

async function compareFrames(): Promise<void> {
  const shell = spawn('script', ['-qfec', 'sh', '/dev/null'], {
    env: { ...env, NODE: process.execPath, COMMAND: command },
  });
  const typeAndAwait = (keys: string, sign: string): Promise<number> =>
    new Promise((resolve, reject) => {
      let seen = '';
      const began = performance.now();
      const timer = setTimeout(() => reject(new Error(`no answer to ${keys}: ${seen}`)), PATIENCE_MS);
      shell.stdout.on('data', function watch(chunk) {
        seen += chunk;
        if (!seen.includes(sign)) return;
        shell.stdout.off('data', watch);
        clearTimeout(timer);
        resolve(performance.now() - began);
      });
      shell.stdin.write(keys);
    });
  const thenSay = 'echo rea""dy\n';
  const firstFrame =
    (game: string): Trial =>
    async () => {
      const ms = await typeAndAwait(`"$NODE" "$COMMAND" ${game}; ${thenSay}`, END_OF_FRAME);
      await typeAndAwait('\x03', 'ready');
      return ms;
    };
  try {
    await typeAndAwait(`stty rows 24 cols 80; ${thenSay}`, 'ready');
    await compare('first frame at 80×24', TARGET.frame, {
      baseline: () => typeAndAwait(`"$NODE" -e 0; ${thenSay}`, 'ready'),
      launcher: firstFrame(''),
      ...Object.fromEntries(Object.keys(MOVES).map((game) => [game, firstFrame(game)])),
    });
  } finally {
    shell.kill();
  }
}

try {
  await compare('one-move script', TARGET.script, {
    baseline: () => timeRun(['-e', '0'], ''),
    ...Object.fromEntries(
      Object.entries(MOVES).map(([game, move]) => [game, () => timeRun([command, game], move)]),
    ),
  });
  if (String(spawnSync('script', ['--version']).stdout).includes('util-linux')) await compareFrames();
  else console.log("first frame: skipped, since util-linux's script is not installed");
} finally {
  rmSync(home, { recursive: true, force: true });
}
