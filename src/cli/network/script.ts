import type { Failure } from '../../core/result.js';
import type { Mirror } from '../../net/mirror.js';
import { failureOf } from '../../net/protocol.js';
import { runScript } from '../../script/run.js';
import { untilAborted } from '../../script/words.js';
import { scriptOf } from '../by-script.js';
import { EXIT, type Invocation } from '../command.js';
import { flags } from '../flags.js';
import { notationOf } from '../match.js';
import { seedOf } from '../selection.js';
import { TablePlayer } from './table-player.js';
import { attend, until } from './watch.js';

type Input = AsyncIterable<Uint8Array | string>;

/** Plays or watches by script, until the game ends or the words do. */
export async function playAtTable(mirror: Mirror, invocation: Invocation): Promise<number | Failure> {
  const { args, environment, warn } = invocation;
  const { signal, terminal } = environment;
  const notation = notationOf(mirror.module, args);
  if (!notation.ok) return notation;
  const searcher = (): ReturnType<typeof environment.searcher> => environment.searcher();
  const player = new TablePlayer(mirror, {
    searcher,
    signal,
    timeMs: args.get(flags.time),
    seed: seedOf(args),
  });
  const script = scriptOf(invocation);
  const input =
    mirror.seat === null
      ? changes(mirror, mirror.table.state, player, signal)
      : untilOver(script.input, mirror, player, signal);
  const stopAttending = attend(mirror, warn);
  // Someone who types the moves needs to see each reply.
  const follow = script.follow || (terminal !== null && !script.json);
  const finished = await runScript(player, { ...script, input, follow }).finally(stopAttending);
  if (!finished.ok) return finished;
  const { closure, session } = mirror;
  if (closure && !session.outcome) {
    if (closure.code !== 'ended') return failureOf(closure);
    warn(closure.reason);
  }
  return finished.value ? EXIT.done : EXIT.refused;
}

/** The input a line at a time, ending with the game. An end that comes between lines gets a line to report it. */
async function* untilOver(input: Input, mirror: Mirror, player: TablePlayer, signal: AbortSignal): Input {
  const over = new AbortController();
  const decoder = new TextDecoder();
  void until(mirror, () => player.finished, signal).then(() => over.abort());
  for await (const chunk of untilAborted(input, over.signal)) {
    const text = typeof chunk === 'string' ? chunk : decoder.decode(chunk, { stream: true });
    for (const line of text.split(/(?<=\n)/)) if (!player.finished) yield line;
  }
  if (player.finished && !player.sawEnd) yield '\n';
}

/** A spectator reads no input: an empty line for each change has the state reported. */
async function* changes(mirror: Mirror, first: number, player: TablePlayer, signal: AbortSignal): Input {
  let shown = first;
  while (!signal.aborted && (shown !== mirror.table.state || !player.finished)) {
    await until(mirror, () => mirror.table.state !== shown || player.finished, signal);
    if (mirror.table.state === shown) continue;
    shown = mirror.table.state;
    yield '\n';
  }
}
