// npx tsx bench/ssh.ts [--players 200] [--seconds 60] [--cli dist/cli.js] [--profile FOLDER]
// Holds players of all five games on a server, on loopback, each pressing one key a second.
import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import ssh2, { type ClientChannel } from 'ssh2';
import { directionOf } from '../src/core/lurd.js';
import { must } from '../src/core/result.js';
import { games } from '../src/games/registry.js';
import { newPrivateKey } from '../src/ssh/host-key.js';
import { bundledLevels } from '../src/store/levels.js';

const TARGET = { latencyRatio: 10, megabytesEach: 2, shareKept: 0.1 };
const SECOND = 1000;
const MEGABYTE = 2 ** 20;
/** Longer than a step's animation, so that the next bytes to arrive answer the next key. */
const LONE_PACE_MS = 300;
const LONE_KEYS = 10;
const WARM_UP_ROUNDS = 4;
const ARROWS = { up: '\x1b[A', down: '\x1b[B', right: '\x1b[C', left: '\x1b[D' };

/** Loaded into the server, to answer each message with its memory after a full collection. */
const PROBE = `process.on('message', async () => {
  for (let round = 0; round < 3; round++) { gc(); await new Promise((done) => setTimeout(done, 100)); }
  process.send({ ...process.memoryUsage(), cpu: process.cpuUsage() });
});`;

const { values } = parseArgs({
  options: {
    players: { type: 'string', default: '200' },
    seconds: { type: 'string', default: '60' },
    cli: { type: 'string', default: fileURLToPath(new URL('../bin/qiguan.js', import.meta.url)) },
    profile: { type: 'string' },
  },
});
const [count, seconds] = [Number(values.players), Number(values.seconds)];

/** For each game, two keys that change the screen in turn: a step and its undo, or the cursor out and back. */
const routines = await Promise.all(
  games.map(async (module) => {
    const { rules, moveSeparator } = module;
    const level = moveSeparator === '' ? must((await bundledLevels(module))[0]) : null;
    const step = level && directionOf(rules.legal(must(rules.start(level.setup)))[0]);
    return { game: rules.id, keys: step ? [ARROWS[step], 'u'] : [ARROWS.left, ARROWS.right] };
  }),
);

class Player {
  readonly latencies: number[] = [];
  dropped = false;
  pressed = 0;
  private sentAt: number | null = null;

  private constructor(
    private readonly client: ssh2.Client,
    private readonly channel: ClientChannel,
    private readonly keys: readonly string[],
  ) {
    const drop = (): void => {
      this.dropped = true;
    };
    client.on('error', drop);
    channel.on('close', drop).on('data', () => {
      if (this.sentAt !== null) this.latencies.push(performance.now() - this.sentAt);
      this.sentAt = null;
    });
  }

  /** Each has a key of their own, and so a store on the disk. */
  static async join(port: number, index: number): Promise<Player> {
    const { game, keys } = routines[index % routines.length];
    const client = new ssh2.Client();
    client.connect({ host: '127.0.0.1', port, username: `p${index}`, privateKey: newPrivateKey() });
    await once(client.setNoDelay(true), 'ready');
    const pty = { term: 'xterm-256color', cols: 80, rows: 24 };
    const channel = await new Promise<ClientChannel>((resolve, reject) =>
      client.exec(game, { pty }, (error, opened) => (error ? reject(error) : resolve(opened))),
    );
    for (let bytes = 0; bytes < pty.cols * pty.rows; ) bytes += (await once(channel, 'data'))[0].length;
    return new Player(client, channel, keys);
  }

  async play(keys: number, paceMs: number, delayMs: number): Promise<void> {
    const began = performance.now() + delayMs;
    for (let key = 0; key <= keys; key++) {
      await sleep(Math.max(0, began + key * paceMs - performance.now()));
      if (key === keys) break;
      this.sentAt = performance.now();
      this.channel.write(this.keys[this.pressed++ % this.keys.length]);
    }
  }

  async leave(): Promise<void> {
    if (!this.dropped) await once(this.client.end(), 'close');
  }
}

async function usageOf(server: ChildProcess): Promise<{ rss: number; heap: number; cpuMs: number }> {
  server.send('usage');
  const [{ rss, heapUsed, cpu }] = await once(server, 'message');
  return { rss: rss / MEGABYTE, heap: heapUsed / MEGABYTE, cpuMs: (cpu.user + cpu.system) / SECOND };
}

function percentile(players: readonly Player[], share: number): number {
  const sorted = players.flatMap(({ latencies }) => latencies).sort((one, other) => one - other);
  return sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))];
}

/** The players join one by one, and then press their keys at random moments of the second. */
async function crowdOf(port: number, size: number, keys: number, paceMs: number): Promise<Player[]> {
  const players: Player[] = [];
  while (players.length < size) players.push(await Player.join(port, players.length));
  await Promise.all(players.map((player) => player.play(keys, paceMs, SECOND * (1 + Math.random()))));
  return players;
}

function verdict(met: boolean, line: string): void {
  console.log(`${met ? 'met   ' : 'MISSED'} ${line}`);
  if (!met) process.exitCode = 1;
}

const home = mkdtempSync(join(tmpdir(), 'qiguan-bench-'));
const profiling = values.profile ? ['--cpu-prof', '--cpu-prof-dir', values.profile] : [];
const server = fork(
  values.cli,
  ['serve', '--port', '0', '--lang', 'en', '--max-connections', `${count + 1}`],
  {
    env: { ...process.env, QIGUAN_HOME: home },
    execArgv: ['--expose-gc', '--import', `data:text/javascript,${encodeURIComponent(PROBE)}`, ...profiling],
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  },
);
try {
  const port = Number(/port (\d+)/.exec(String(await once(server.stdout ?? server, 'data')))?.[1]);
  const early = await crowdOf(port, routines.length * WARM_UP_ROUNDS, LONE_KEYS, LONE_PACE_MS);
  await Promise.all(early.map((player) => player.leave()));
  const before = await usageOf(server);
  const crowd = await crowdOf(port, count, seconds, SECOND);
  const during = await usageOf(server);
  const dropped = crowd.filter((player) => player.dropped).length;
  await Promise.all(crowd.map((player) => player.leave()));
  await sleep(SECOND);
  const after = await usageOf(server);

  // Last, when the server's code is at its fastest.
  const lone: Player[] = [];
  for (const index of routines.keys()) {
    lone.push(await Player.join(port, index));
    await lone[index].play(LONE_KEYS, LONE_PACE_MS, LONE_PACE_MS);
    await lone[index].leave();
  }

  const frames = crowd.reduce((sum, { latencies }) => sum + latencies.length, 0);
  const [alone, median, p99] = [percentile(lone, 0.5), percentile(crowd, 0.5), percentile(crowd, 0.99)];
  const each = (during.rss - before.rss) / count;
  const heaps = [before, during, after].map(({ heap }) => heap.toFixed(1));
  console.log(
    `${count} players for ${seconds} s; the server used ${Math.round(during.cpuMs - before.cpuMs)} ms of CPU`,
  );
  verdict(
    dropped === 0 && frames === count * seconds,
    `${dropped} disconnected; ${frames} of ${count * seconds} keys got a frame`,
  );
  verdict(
    p99 <= TARGET.latencyRatio * alone,
    `key to frame: median ${median.toFixed(2)} ms, p99 ${p99.toFixed(2)} ms, ${(p99 / alone).toFixed(1)}× a lone player's median of ${alone.toFixed(2)} ms (target ${TARGET.latencyRatio}×)`,
  );
  verdict(
    each <= TARGET.megabytesEach,
    `${each.toFixed(2)} MB resident for each player (target ${TARGET.megabytesEach})`,
  );
  verdict(
    after.heap - before.heap <= TARGET.shareKept * (during.heap - before.heap),
    `heap: ${heaps[0]} MB before, ${heaps[1]} with the players, ${heaps[2]} after they left`,
  );
} finally {
  server.kill();
  await once(server, 'exit');
  rmSync(home, { recursive: true, force: true });
}
