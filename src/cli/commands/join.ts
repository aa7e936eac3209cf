import type { Command } from '../command.js';
import { networkFlags, playerFlags } from '../network/flags.js';
import { messages } from '../network/messages.js';

export const join: Command = {
  name: 'join',
  summary: messages.join,
  optionalOperand: networkFlags.address,
  flags: [networkFlags.list, networkFlags.watch, ...playerFlags],
  examples: [
    { line: 'qiguan join', about: messages.examples.find },
    { line: 'qiguan join 192.168.1.20:7246', about: messages.examples.address },
    { line: 'qiguan join --list --json', about: messages.examples.list },
    { line: 'yes go | qiguan join --json', about: messages.examples.bot },
  ],
  run: async (invocation) => (await import('../network/join.js')).runJoin(invocation),
};
