import { type Command, EXIT } from '../command.js';
import { messages as help } from '../help-messages.js';
import { choiceParameter } from '../parameters.js';

const shell = choiceParameter('shell', help.theShell, ['bash', 'zsh', 'fish'] as const);

/** `all` gives every command, this one included. */
export function completionCommand(all: () => readonly Command[]): Command {
  return {
    name: 'completion',
    summary: help.commands.completion,
    operands: [shell],
    flags: [],
    examples: [{ line: 'source <(qiguan completion bash)', about: help.examples.completion }],
    async run({ args, language, print }) {
      const { completionScript } = await import('../completion.js');
      await print(completionScript(args.operand(shell), all(), language));
      return EXIT.done;
    },
  };
}
