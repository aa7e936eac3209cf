import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test, vi } from 'vitest';
import { scratchFolder } from '../cli/support.js';

const hasScript = String(spawnSync('script', ['--version']).stdout).includes('util-linux');

test.skipIf(!hasScript).each([
  ['sokoban --level 1', 'Moves'],
  ['sokoban --level 1 --plain', '0 moves'],
  ['sokoban --json --follow', 'playing'],
])('%s ends quietly when its terminal hangs up', async (line, sign) => {
  const folder = scratchFolder();
  const command = `trap '' HUP; "$NODE" "$BIN" ${line} 2>ending; echo "exit $?" >>ending`;
  const terminal = spawn('script', ['-qfc', command, '/dev/null'], {
    cwd: folder,
    env: {
      PATH: process.env.PATH,
      TERM: 'xterm',
      NODE: process.execPath,
      BIN: resolve('bin/qiguan.js'),
      QIGUAN_HOME: join(folder, 'home'),
    },
  });
  for (let shown = ''; !shown.includes(sign); ) shown += await once(terminal.stdout, 'data');
  terminal.kill('SIGKILL');
  const ending = () => readFileSync(join(folder, 'ending'), 'utf8');
  await vi.waitUntil(() => ending().includes('exit '), { timeout: 60_000 });
  expect(ending()).toBe('exit 129\n');
});
