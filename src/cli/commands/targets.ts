import type { GameModule } from '../../core/module.js';
import { explain, fail, ok, type Result } from '../../core/result.js';
import { Session } from '../../core/session.js';
import type { Text } from '../../core/text.js';
import type { Invocation } from '../command.js';
import { flags } from '../flags.js';
import { messages as help } from '../help-messages.js';
import { messages } from '../messages.js';
import { switchParameter } from '../parameters.js';
import { listLevels, selectLevel } from '../selection.js';

export const all = switchParameter('all', help.flags.all);

/** A level to search. */
export interface Target {
  /** Null for a position or a new game. */
  readonly number: number | null;
  /** The level at its last recorded move. */
  open(): Result<Session>;
}

/** The level that the flags name, or with `--all` every level of their list. */
export async function targetsOf(module: GameModule, invocation: Invocation): Promise<Result<Target[]>> {
  const { args } = invocation;
  if (!args.get(all)) {
    const selection = await selectLevel(module, invocation);
    return selection.ok
      ? ok([{ number: selection.value.number, open: () => ok(selection.value.session) }])
      : selection;
  }
  if (args.has(flags.level)) return fail(messages.conflict(all.name, flags.level.name));
  const listing = await listLevels(module, invocation);
  if (!listing.ok) return listing;
  const { levels, source } = listing.value;
  return ok(
    levels.map((level, index) => ({
      number: source === 'bundled' || source === 'file' ? index + 1 : null,
      open: () =>
        level.ok
          ? Session.open(module.rules, level.value.setup, level.value.moves)
          : fail(explain(level.error)),
    })),
  );
}

export function about({ number }: Target, text: Text): Text {
  return number === null ? text : messages.inLevel(number, text);
}
