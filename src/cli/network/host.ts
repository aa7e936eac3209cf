import type { Seat } from '../../core/game.js';
import { messages as core } from '../../core/messages.js';
import type { GameModule } from '../../core/module.js';
import { type Failure, fail, type Result } from '../../core/result.js';
import { Hosting, type Offer } from '../../net/hosting.js';
import type { Keeping } from '../../net/stored.js';
import { keepingOf } from '../../ui/net/player.js';
import type { Invocation } from '../command.js';
import { flags, optionFlags } from '../flags.js';
import { notationOf } from '../match.js';
import { messages as general } from '../messages.js';
import { type Arguments, choose } from '../parameters.js';
import { selectLevel } from '../selection.js';
import { networkFlags } from './flags.js';
import { messages } from './messages.js';
import { nameOf, screenOf, showNetwork } from './player.js';
import { playAtTable } from './script.js';
import { resultDelivered } from './watch.js';

/** The flags that describe a new game. */
const termsFlags = [flags.side, networkFlags.clock, flags.position, ...optionFlags];

export async function runHost(invocation: Invocation): Promise<number | Failure> {
  const { args, environment, warn } = invocation;
  const terminal = screenOf(invocation);
  const keeping = keepingOf(environment.variables, warn);
  const module = args.get(networkFlags.game);
  const resumes = args.get(networkFlags.resume);
  if (!module && !resumes) {
    if (!terminal || termsFlags.some((flag) => args.has(flag)))
      return fail(general.missing('GAME', networkFlags.game.choices));
    const { HostScreen } = await import('../../ui/net/host-screen.js');
    return showNetwork(invocation, terminal, keeping, (app, network) =>
      app.push(new HostScreen(app, network, offerOf(args))),
    );
  }
  const opened = await (module && !resumes ? open(module, invocation, keeping) : resume(invocation, keeping));
  if (!opened.ok) return opened;
  const hosting = opened.value;
  try {
    if (terminal)
      return await showNetwork(invocation, terminal, keeping, (_, network) => network.sitAsHost(hosting));
    warn(messages.hostingAt(hosting.addresses.join(' ')));
    const ending = await playAtTable(hosting.mirror, invocation);
    await resultDelivered(hosting.mirror, environment.signal);
    return ending;
  } finally {
    await hosting.close(environment.signal.aborted);
  }
}

function offerOf(args: Arguments): Offer {
  const { host, port, code, announce } = networkFlags;
  return { host: args.get(host), port: args.get(port), code: args.get(code), announce: args.get(announce) };
}

async function open(module: GameModule, invocation: Invocation, keeping: Keeping): Promise<Result<Hosting>> {
  const { args } = invocation;
  const notation = notationOf(module, args);
  if (!notation.ok) return notation;
  const selection = await selectLevel(module, invocation);
  if (!selection.ok) return selection;
  const { sides, actor, setup } = selection.value.session;
  if (actor === null) return fail(general.concerning('--position', core.gameOver));
  const side = choose(args.get(flags.side) ?? sides[actor], sides);
  if (!side.ok) return fail(general.concerning('--side', side.error.text));
  const terms = { game: module.rules.id, setup, clock: args.get(networkFlags.clock) ?? null };
  const player = { name: await nameOf(invocation), seat: sides.indexOf(side.value) as Seat };
  return Hosting.open(terms, player, offerOf(args), keeping);
}

async function resume(invocation: Invocation, keeping: Keeping): Promise<Result<Hosting>> {
  const { args } = invocation;
  const rival = termsFlags.find((flag) => args.has(flag));
  if (rival) return fail(general.conflict(rival.name, networkFlags.resume.name));
  const game = args.get(networkFlags.game)?.rules.id;
  const hosted = keeping.tables().find(({ table }) => game === undefined || table.terms.game === game);
  if (!hosted) return fail(messages.nothingToResume);
  return Hosting.resume(hosted, await nameOf(invocation), offerOf(args), keeping);
}
