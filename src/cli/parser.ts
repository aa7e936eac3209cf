import yargs, { type Argv } from 'yargs';
import manifest from '../../package.json' with { type: 'json' };
import type { Language } from '../core/text.js';
import type { Command } from './command.js';
import { flags } from './flags.js';
import { messages } from './help-messages.js';
import type { Parameter } from './parameters.js';

declare module 'yargs' {
  /** Missing from @types/yargs. */
  interface Argv<T> {
    usageConfiguration(configuration: { 'hide-types': boolean }): Argv<T>;
  }
}

/** The command that runs when none is named. */
export const LAUNCHER = 'launcher';

/** A command line split up, with nothing checked yet. */
export interface Parsed {
  readonly command: Command;
  /** Flags and operands by name. */
  readonly values: Readonly<Record<string, unknown>>;
  /** Words that no operand took. */
  readonly extra: readonly string[];
  /** The help or the version, if that was asked for. */
  readonly answer: string;
  /** The first thing that yargs objected to. */
  readonly objection: string | undefined;
}

const YARGS_OWN = ['_', '$0', 'help', 'h', 'version'];
const FLAG_NAME = /^--(?:no-)?([^=]+)/;
const HELP_WORD = /^(?:help$|--help|-[a-z]*h)/;

/** Values stay as typed, and may start with a dash, as an XSB row does. */
const LITERAL = {
  'camel-case-expansion': false,
  'dot-notation': false,
  'duplicate-arguments-array': false,
  'nargs-eats-options': true,
  'parse-numbers': false,
  'parse-positional-numbers': false,
};

export function flagsOf(command: Command): Parameter[] {
  return [...command.flags, flags.lang];
}

export function operandsOf({ operands = [], optionalOperand }: Command): Parameter[] {
  return optionalOperand ? [...operands, optionalOperand] : [...operands];
}

/** `commands` starts with the launcher. Nothing is printed, and nothing of the process is read. */
export function parse(
  argv: readonly string[],
  commands: readonly Command[],
  language: Language,
  width: number,
): Parsed {
  let [chosen] = commands;
  let answer = '';
  let objection: string | undefined;
  // yargs lays out the help on every run, in case it is needed, which would double the cost of parsing.
  const wantsHelp = argv.some((word) => HELP_WORD.test(word));
  const prepare = (parser: Argv, command: Command): Argv => {
    chosen = command;
    declare(parser, command, wantsHelp);
    return wantsHelp ? describe(parser, command, language).wrap(width) : parser.hide('help').hide('version');
  };
  const strings = Object.entries(messages.yargs).map(([key, text]) => [key, text[language]]);
  const parser = yargs()
    .scriptName('qiguan')
    .locale(language)
    .updateStrings(Object.fromEntries(strings))
    .parserConfiguration(LITERAL)
    .usageConfiguration({ 'hide-types': true })
    .wrap(null)
    .help('help', messages.flags.help[language])
    .alias('help', 'h')
    .version('version', messages.flags.version[language], manifest.version)
    .fail((message) => {
      objection ??= message;
    });
  for (const command of commands.slice(1)) {
    const names = [synopsis(command), ...(command.aliases ?? [])];
    parser.command(names, command.summary[language], (inner) => prepare(inner, command));
  }
  // yargs throws on a flag that is named like a member of every object, so such a one only keeps its name.
  const traps = argv.map((word) => FLAG_NAME.exec(word)?.[1] ?? '').map((name) => (name in {} ? name : null));
  const safe = argv.filter((_, index) => !traps[index]);
  const given = prepare(parser, chosen).parseSync(safe, {}, (_error, _argv, output) => {
    answer = output;
  });
  const values = Object.fromEntries([
    ...traps.flatMap((name) => (name ? [[name, true]] : [])),
    ...Object.entries(given).filter(([name]) => !YARGS_OWN.includes(name)),
  ]);
  const extra = given._.slice(chosen.name === LAUNCHER ? 0 : 1).map(String);
  return { command: chosen, values, extra, answer, objection };
}

function synopsis({ name, operands = [], optionalOperand }: Command): string {
  const optional = optionalOperand ? [`[${optionalOperand.name}]`] : [];
  return [name, ...operands.map((operand) => `<${operand.name}>`), ...optional].join(' ');
}

function declare(parser: Argv, command: Command, shown: boolean): void {
  for (const { name, kind, hidden } of flagsOf(command)) {
    const shape = kind === 'switch' ? { type: 'boolean' as const } : { type: 'string' as const, nargs: 1 };
    parser.option(name, { ...shape, global: false, hidden: hidden || !shown });
  }
}

function describe(parser: Argv, command: Command, language: Language): Argv {
  const about = ({ about, choices }: Parameter): string =>
    (choices ? messages.withChoices(about, choices) : about)[language];
  const call = command.name === LAUNCHER ? '$0' : `$0 ${synopsis(command)}`;
  parser.usage(`${call} [${messages.options[language]}]\n\n${command.summary[language]}`);
  for (const operand of operandsOf(command)) parser.positional(operand.name, { describe: about(operand) });
  for (const flag of flagsOf(command)) parser.describe(flag.name, about(flag));
  // yargs would break a long example over two lines, which cannot be pasted.
  const examples = command.examples.map(({ line, about }) => `  # ${about[language]}\n  ${line}`);
  return parser.epilogue([messages.examplesHeading[language], ...examples].join('\n'));
}
