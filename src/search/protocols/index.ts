import { fail, ok, type Result } from '../../core/result.js';
import { LineSplitter, MAX_LINE_LENGTH } from '../lines.js';
import { messages } from '../messages.js';
import { Gomocup } from './gomocup.js';
import type { Protocol, Speaker } from './protocol.js';
import { Uci } from './uci.js';

const PROTOCOLS = new Map<string, new (speaker: Speaker) => Protocol>([
  ['gomoku', Gomocup],
  ['xiangqi', Uci],
]);

/** Plays the engine's part in the game's protocol, until told to quit or the input ends. */
export async function speakProtocol(
  game: string,
  input: AsyncIterable<Uint8Array | string>,
  speaker: Speaker,
  signal: AbortSignal,
): Promise<Result<null>> {
  const Spoken = PROTOCOLS.get(game);
  if (!Spoken) return fail(messages.noProtocol);
  const protocol = new Spoken(speaker);
  signal.addEventListener('abort', () => protocol.stop(), { once: true });
  const splitter = new LineSplitter();
  for await (const chunk of withLastLineEnded(input)) {
    const lines = splitter.push(chunk);
    if (!lines) return fail(messages.lineTooLong(MAX_LINE_LENGTH));
    for (const line of lines) {
      if (signal.aborted || !(await protocol.hear(line))) return ok(null);
    }
  }
  await protocol.finish();
  return ok(null);
}

async function* withLastLineEnded<T>(input: AsyncIterable<T>): AsyncGenerator<T | string> {
  yield* input;
  yield '\n';
}
