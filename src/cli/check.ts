import { type Failure, fail, ok, type Result } from '../core/result.js';
import { excerpt, verbatim } from '../core/text.js';
import type { Visitor } from './environment.js';
import { flags } from './flags.js';
import { messages } from './messages.js';
import { Arguments, type Parameter } from './parameters.js';
import { flagsOf, LAUNCHER, operandsOf, type Parsed } from './parser.js';

/** Reads each value of a parsed command line, and refuses whatever the command does not take. */
export function check({ command, values, extra, objection }: Parsed, visitor?: Visitor): Result<Arguments> {
  const call = command.name === LAUNCHER ? 'qiguan' : `qiguan ${command.name}`;
  if (command.name === LAUNCHER && extra.length > 0) return fail(messages.unknownCommand(excerpt(extra[0])));
  if (visitor && !visitor.commands.includes(command.name)) return fail(messages.notForVisitors(call));
  const read = new Map<string, unknown>();
  const operands = operandsOf(command);
  const known = [...operands, ...flagsOf(command)];
  for (const [name, given] of Object.entries(values)) {
    if (given === undefined) continue;
    const parameter = known.find((candidate) => candidate.name === name);
    if (!parameter)
      return fail(messages.unknownFlag(excerpt(`${name.length > 1 ? '--' : '-'}${name}`), call));
    const isOperand = operands.includes(parameter);
    const refusal = visitor && !isOperand ? refuse(visitor, parameter, String(given)) : null;
    if (refusal) return refusal;
    if (objection && given === '') continue;
    const value = parameter.read(String(given));
    if (!value.ok)
      return fail(messages.concerning(isOperand ? name.toUpperCase() : `--${name}`, value.error.text));
    read.set(name, value.value);
  }
  const missing = command.operands?.find(({ name }) => !read.has(name));
  if (missing) return fail(messages.missing(missing.name.toUpperCase(), missing.choices));
  if (objection) return fail(verbatim(objection));
  if (extra.length > 0) return fail(messages.extraWord(excerpt(extra[0]), call));
  return ok(new Arguments(read));
}

function refuse(
  { flags: allowed, limits }: Visitor,
  { name, kind }: Parameter,
  text: string,
): Failure | null {
  if (kind === 'path' || !allowed.includes(name)) return fail(messages.notForVisitors(`--${name}`));
  const most = new Map([
    [flags.time.name, limits.timeMs],
    ['size', limits.size],
  ]).get(name);
  // Full-width digits count too, since a game may read them.
  const numbers = text.normalize('NFKC').match(/\d+/g) ?? [];
  const tooGreat = most !== undefined && numbers.some((digits) => Number(digits) > most);
  return tooGreat ? fail(messages.pastServerLimit(`--${name}`, most)) : null;
}
