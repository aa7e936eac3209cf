import { split } from 'shlex';
import { fail, ok, type Result } from '../../core/result.js';
import { findGame } from '../../games/registry.js';
import { messages as searchMessages } from '../messages.js';
import type { Connect } from './client.js';
import { OutsideEngine, type Patience } from './engine.js';
import { connectGomocup } from './gomocup-client.js';
import { messages } from './messages.js';
import { connectUci } from './uci-client.js';

const CLIENTS = new Map<string, Connect>([
  ['gomoku', connectGomocup],
  ['xiangqi', connectUci],
]);

const USUAL_PATIENCE: Patience = { answerMs: 10_000, moveMs: 3000 };

/** The engine that a command line starts. The line is split as a shell would split it, but no shell runs. */
export function outsideEngine(
  command: string,
  game: string,
  patience = USUAL_PATIENCE,
): Result<OutsideEngine> {
  const connect = CLIENTS.get(game);
  const module = findGame(game);
  if (!connect || !module) return fail(searchMessages.noProtocol);
  let words: string[];
  try {
    words = split(command);
  } catch {
    return fail(messages.badCommand);
  }
  return words[0] ? ok(new OutsideEngine(words, module.rules, connect, patience)) : fail(messages.noCommand);
}
