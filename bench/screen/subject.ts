import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';

const PATIENCE_MS = 20_000;
const PROBE = new URL('probe.js', import.meta.url).href;

/** A bundled program in a process of its own, which takes its pipes for a terminal. */
export class Subject {
  private output = '';
  private readonly child: ChildProcess;

  private constructor(program: string, args: readonly string[], home: string) {
    this.child = fork(program, args, {
      execArgv: ['--import', PROBE],
      env: { TERM: 'xterm-256color', COLORTERM: 'truecolor', FORCE_COLOR: '3', QIGUAN_HOME: home },
      stdio: ['pipe', 'pipe', 'inherit', 'ipc'],
    });
    this.child.stdout?.setEncoding('utf8').on('data', (text) => (this.output += text));
  }

  /** Runs `job` once the first frame is drawn, and then ends the program. */
  static async run<T>(
    program: string,
    args: readonly string[],
    home: string,
    job: (subject: Subject) => Promise<T>,
  ): Promise<T> {
    const subject = new Subject(program, args, home);
    const exit = once(subject.child, 'exit');
    try {
      await subject.press('', 300);
      return await job(subject);
    } finally {
      subject.child.kill();
      await exit;
    }
  }

  /** Sends a key and returns what it draws: the first frame, and those that follow within `quietMs` of another. */
  async press(key: string, quietMs = 0): Promise<string> {
    const { stdin, stdout } = this.child;
    stdin?.write(key);
    if (stdout) await once(stdout, 'data', { signal: AbortSignal.timeout(PATIENCE_MS) });
    for (let seen = 0; quietMs > 0 && seen < this.output.length; await setTimeout(quietMs)) {
      seen = this.output.length;
    }
    return this.takeOutput();
  }

  /** All that was written since the last call. */
  takeOutput(): string {
    const { output } = this;
    this.output = '';
    return output;
  }

  async ask(question: 'cpuMs' | 'heapBytes' | 'idleTimers'): Promise<number> {
    this.child.send(question);
    const [answer] = await once(this.child, 'message', { signal: AbortSignal.timeout(PATIENCE_MS) });
    return answer;
  }
}
