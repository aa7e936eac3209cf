// npx tsx bench/kills.ts [kills] [path to the built command]
// Kills a game in mid-play with SIGKILL, again and again, and checks what its save then holds.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { Random } from '../src/core/random.js';
import { must } from '../src/core/result.js';
import { Session } from '../src/core/session.js';
import { maze } from '../src/games/maze/index.js';
import { bundledLevels } from '../src/store/levels.js';
import { openStore } from '../src/store/open.js';

const MOST_LOST_MS = 100;
const LONGEST_PLAY_MS = 300;

const kills = Number(process.argv[2] ?? 200);
const command = process.argv[3] ?? fileURLToPath(new URL('../bin/qiguan.js', import.meta.url));
const levels = await bundledLevels(maze);

/** A save for `--resume` to find. */
function seed(home: string): string {
  const level = must(levels[0]);
  const session = must(Session.open(maze.rules, level.setup));
  const store = openStore(home);
  const origin = { collection: null, number: 1 };
  const match = {
    game: 'maze',
    level,
    origin,
    opponent: 'none',
    seat: 0,
    seed: 0,
    hinted: false,
    clock: null,
  } as const;
  const recording = store.record(match, session);
  session.play(session.legal()[0]);
  recording.close();
  return store.saves()[0].id;
}

/** Wanders through a new maze until it is killed. Returns how old the oldest lost move was, in milliseconds. */
async function playAndKill(home: string, random: Random): Promise<number> {
  const seeded = seed(home);
  const env = { ...process.env, QIGUAN_HOME: home };
  const child = spawn(process.execPath, [command, 'maze', '--resume', '--json', '--follow'], { env });
  const exited = once(child, 'exit');
  child.stdin.on('error', () => {}).write('last\n');
  const sent: { move: string; at: number }[] = [];
  let killedAt = Number.NaN;
  for await (const line of createInterface({ input: child.stdout })) {
    if (child.killed) break;
    const { level, legal } = JSON.parse(line);
    if (level === 1) continue;
    if (sent.length === 0) {
      setTimeout(() => {
        killedAt = performance.now();
        child.kill('SIGKILL');
      }, random.below(LONGEST_PLAY_MS));
    }
    const move = random.pick<string>(legal);
    sent.push({ move, at: performance.now() });
    child.stdin.write(`${move}\n`);
  }
  await exited;
  if (Number.isNaN(killedAt)) throw new Error('the game ended before it was killed');

  const store = openStore(home);
  store.onWarning((warning) => {
    throw new Error(warning.en);
  });
  const saves = store.saves().map(({ id }) => must(store.load(id)));
  const kept = saves.find(({ id }) => id !== seeded)?.session.history() ?? [];
  if (kept.some((move, ply) => move !== sent[ply]?.move))
    throw new Error('the save holds a move that was not played');
  return killedAt - (sent[kept.length]?.at ?? killedAt);
}

const lost: number[] = [];
for (let kill = 0; kill < kills; kill++) {
  const home = mkdtempSync(join(tmpdir(), 'qiguan-kills-'));
  try {
    lost.push(await playAndKill(home, new Random(kill)));
  } finally {
    rmSync(home, { recursive: true, force: true });
  }
}
lost.sort((a, b) => a - b);
const [median, worst] = [lost[kills >> 1], lost[kills - 1]];
console.log(
  `${kills} kills, no damaged file; play lost: median ${median.toFixed(0)} ms, worst ${worst.toFixed(0)} ms (target ${MOST_LOST_MS} ms)`,
);
if (worst > MOST_LOST_MS) process.exitCode = 1;
