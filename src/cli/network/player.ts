import type { Keeping } from '../../net/stored.js';
import type { Terminal } from '../../terminal/terminal.js';
import type { App } from '../../ui/app.js';
import type { Network } from '../../ui/net/network.js';
import { NAME_SETTING, playerName } from '../../ui/net/player.js';
import { EXIT, type Invocation } from '../command.js';
import { flags } from '../flags.js';
import { networkFlags } from './flags.js';

/** Null for a script, and for someone who plays line by line. */
export function screenOf({ args, environment: { terminal, variables } }: Invocation): Terminal | null {
  const byLine = args.get(flags.plain) ?? variables.TERM === 'dumb';
  return byLine || args.get(flags.json) || args.get(flags.follow) ? null : terminal;
}

export async function nameOf(invocation: Invocation): Promise<string> {
  const { args, environment } = invocation;
  const stored = screenOf(invocation) ? (await environment.store()).settings()[NAME_SETTING] : undefined;
  return playerName(args.get(networkFlags.name) ?? stored, environment.variables);
}

export async function showNetwork(
  invocation: Invocation,
  terminal: Terminal,
  keeping: Keeping,
  open: (app: App, network: Network) => void,
): Promise<number> {
  const [{ showScreen }, { Network }] = await Promise.all([
    import('../at-terminal.js'),
    import('../../ui/net/network.js'),
  ]);
  const name = invocation.args.get(networkFlags.name);
  await showScreen(invocation, terminal, {
    screen: 'network',
    open: (app) => open(app, new Network(app, name, keeping)),
  });
  return EXIT.done;
}
