// Plays Xiangqi against the beginner through `--json --follow`: one line in, one line out.
// node examples/follow-bot.js
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

const WORTH = { r: 9, c: 5, n: 4, a: 2, b: 2, p: 1 };
const GIVE_UP_AFTER = 60;

const qiguan = fileURLToPath(new URL('../bin/qiguan.js', import.meta.url));
const flags = ['--opponent', 'beginner', '--seed', '1', '--json', '--follow'];
const game = spawn(process.execPath, [qiguan, 'xiangqi', ...flags], { stdio: ['pipe', 'pipe', 'inherit'] });

/** What a move such as h2e2 would capture. Rows of `board` run from rank 9 down. */
function gain({ board }, move) {
  return WORTH[board[9 - Number(move[3])]['abcdefghi'.indexOf(move[2])]] ?? 0;
}

for await (const line of createInterface({ input: game.stdout })) {
  const state = JSON.parse(line);
  if (state.error) throw new Error(state.error.message);
  if (state.played.length > 0) console.log(state.played.join(' '));
  if (state.status !== 'playing') {
    console.log(`${state.winner ?? 'nobody'} wins after ${state.moves} moves: ${state.reason}`);
    game.stdin.end();
  } else if (state.moves >= GIVE_UP_AFTER) {
    game.stdin.write('resign\n');
  } else {
    const [greediest] = state.legal.toSorted((a, b) => gain(state, b) - gain(state, a));
    game.stdin.write(`${greediest}\n`);
  }
}
