import { setTimeout } from 'node:timers/promises';
import { type Failure, fail, ok, type Result } from '../../core/result.js';
import { excerpt, type Language } from '../../core/text.js';
import { type Address, parseAddress, writeAddress } from '../../net/address.js';
import { type Found, joinTable, probe } from '../../net/client.js';
import { awaitsReturn, hasFreeSeat, takeSeat } from '../../net/joining.js';
import { Mirror } from '../../net/mirror.js';
import { failureOf } from '../../net/protocol.js';
import { timeControl } from '../../net/time-control.js';
import { messages as shared } from '../../script/messages.js';
import { keepingOf } from '../../ui/net/player.js';
import { EXIT, type Invocation } from '../command.js';
import { flags } from '../flags.js';
import { messages as general } from '../messages.js';
import { networkFlags } from './flags.js';
import { messages } from './messages.js';
import { nameOf, screenOf, showNetwork } from './player.js';
import { playAtTable } from './script.js';

const LIST_MS = 2500;
const SEARCH_MS = 10_000;
/** Two programs started together need not start in order. */
const HOST_START_MS = 3000;
const POLL_MS = 100;

export async function runJoin(invocation: Invocation): Promise<number | Failure> {
  const { args, environment, warn } = invocation;
  const typed = args.get(networkFlags.address);
  const address = typed === undefined ? null : parseAddress(typed);
  if (address && !address.ok) return address;
  const named = address && (await reach(address.value, environment.signal));
  if (named && !named.ok) return named;
  if (args.get(networkFlags.list))
    return list(named ? [named.value] : await search(invocation, LIST_MS), invocation);
  const keeping = keepingOf(environment.variables, warn);
  const wish = { watch: args.get(networkFlags.watch), code: args.get(networkFlags.code) };
  const terminal = screenOf(invocation);
  if (terminal) {
    const { JoinScreen } = await import('../../ui/net/join-screen.js');
    return showNetwork(invocation, terminal, keeping, (app, network) =>
      named ? network.join(named.value, wish) : app.push(new JoinScreen(app, network, wish)),
    );
  }
  const isOpen = (each: Found): boolean => hasFreeSeat(each) && (!each.locked || wish.code !== undefined);
  const pick = (all: readonly Found[]): Found | undefined =>
    wish.watch ? all.at(0) : (all.find((each) => awaitsReturn(each, keeping)) ?? all.find(isOpen));
  const found = named?.value ?? pick(await search(invocation, SEARCH_MS, pick));
  if (!found) return environment.signal.aborted ? EXIT.done : fail(messages.noneFound);
  const credentials = { name: await nameOf(invocation), code: wish.code };
  const mirror = await (wish.watch ? joinTable(found, credentials) : takeSeat(found, credentials, keeping));
  if (!(mirror instanceof Mirror)) return failureOf(mirror);
  try {
    return await playAtTable(mirror, invocation);
  } finally {
    mirror.depart();
  }
}

async function reach(address: Address, signal: AbortSignal): Promise<Result<Found>> {
  const deadline = performance.now() + HOST_START_MS;
  for (;;) {
    const answer = await probe(address);
    if ('table' in answer) return ok(answer);
    if (answer.code !== 'unreachable' || performance.now() > deadline || signal.aborted)
      return failureOf(answer);
    await setTimeout(POLL_MS);
  }
}

/** The tables found within the time, or as soon as they are `enough`. */
async function search(
  { environment: { signal }, warn }: Invocation,
  timeMs: number,
  enough: (found: readonly Found[]) => unknown = () => false,
): Promise<Found[]> {
  const { Finder } = await import('../../net/discovery.js');
  const finder = new Finder(() => {}, warn);
  const deadline = performance.now() + timeMs;
  while (!enough(finder.tables) && performance.now() < deadline && !signal.aborted) await setTimeout(POLL_MS);
  finder.close();
  for (const { address, reason } of finder.foreign) warn(general.concerning(writeAddress(address), reason));
  return finder.tables;
}

async function list(tables: readonly Found[], { args, language, print, warn }: Invocation): Promise<number> {
  for (const found of tables)
    await print(args.get(flags.json) ? JSON.stringify(jsonOf(found)) : lineOf(found, language));
  if (tables.length === 0) warn(messages.noneFound);
  return EXIT.done;
}

function jsonOf(found: Found): object {
  const { address, locked, table } = found;
  const { game, setup, clock } = table.terms;
  return {
    address: writeAddress(address),
    ...address,
    game,
    options: setup.options ?? {},
    clock: clock && timeControl(clock),
    players: table.players.map((player) => player?.name ?? null),
    open: hasFreeSeat(found),
    locked,
    moves: table.ply,
    watchers: table.watchers,
  };
}

function lineOf(found: Found, language: Language): string {
  const { terms, players, ply } = found.table;
  return [
    writeAddress(found.address),
    excerpt([terms.game, ...Object.values(terms.setup.options ?? {})].join(' '), 60),
    terms.clock && timeControl(terms.clock),
    players.flatMap((player) => player?.name ?? []).join(', '),
    (hasFreeSeat(found) ? messages.freeSeat : shared.counters.moves(ply))[language],
    found.locked && messages.locked[language],
  ]
    .filter(Boolean)
    .join('  ');
}
