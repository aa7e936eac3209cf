import { type Failure, fail, ok, type Result } from '../core/result.js';
import { excerpt } from '../core/text.js';
import type { Visitor } from './environment.js';
import { flags } from './flags.js';
import { messages } from './messages.js';
import { Arguments, type Parameter } from './parameters.js';
import { flagsOf, LAUNCHER, operandsOf, type Parsed } from './parser.js';

/** Reads each value of a parsed command line, and refuses whatever the command does not take. */
export function check(
  { command, operands, values, unfinished }: Parsed,
  visitor?: Visitor,
): Result<Arguments> {
  const call = command.name === LAUNCHER ? 'qiguan' : `qiguan ${command.name}`;
  if (command.name === LAUNCHER && operands.length > 0)
    return fail(messages.unknownCommand(excerpt(operands[0])));
  if (visitor && !visitor.commands.includes(command.name)) return fail(messages.notForVisitors(call));
  if (unfinished) return fail(messages.concerning(excerpt(unfinished), messages.needsValue));
  const given: { parameter: Parameter; label: string; text: string }[] = [];
  for (const [name, value] of values) {
    const label = excerpt(`${name.length > 1 ? '--' : '-'}${name}`);
    const parameter = flagsOf(command).find((known) => known.name === name);
    if (!parameter) return fail(messages.unknownFlag(label, call));
    const refusal = visitor && refuse(visitor, parameter, String(value));
    if (refusal) return refusal;
    given.push({ parameter, label, text: String(value) });
  }
  for (const [index, text] of operands.entries()) {
    const parameter = operandsOf(command).at(index);
    if (!parameter) return fail(messages.extraWord(excerpt(text), call));
    given.push({ parameter, label: parameter.name.toUpperCase(), text });
  }
  const read = new Map<string, unknown>();
  for (const { parameter, label, text } of given) {
    const value = parameter.read(text);
    if (!value.ok) return fail(messages.concerning(label, value.error.text));
    read.set(parameter.name, value.value);
  }
  const missing = command.operands?.at(operands.length);
  return missing
    ? fail(messages.missing(missing.name.toUpperCase(), missing.choices))
    : ok(new Arguments(read));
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
