import { explain } from '../core/result.js';
import type { Language, Text } from '../core/text.js';
import { printLine } from '../script/printer.js';
import { check } from './check.js';
import { EXIT } from './command.js';
import { commands } from './commands/index.js';
import type { Environment } from './environment.js';
import { flags } from './flags.js';
import { localeLanguage } from './language.js';
import { parse } from './parser.js';

const HELP_WIDTH = { usual: 80, most: 100, least: 40 };

/** Runs one command line and returns its exit code. Only a bug rejects. */
export async function runCommand(argv: readonly string[], environment: Environment): Promise<number> {
  const { output, errors, signal, terminal, visitor } = environment;
  const language = languageOf(argv, environment);
  const print = (line: string): Promise<void> => printLine(output, line, signal);
  const warn = (text: Text): void => void printLine(errors, `qiguan: ${text[language]}`, signal);
  const columns = terminal?.size().width ?? HELP_WIDTH.usual;
  const width = Math.max(HELP_WIDTH.least, Math.min(HELP_WIDTH.most, columns));
  const words = argv.map((word, index) =>
    index === 0 && /^[a-z]+$/i.test(word) ? word.toLowerCase() : word,
  );
  const parsed = parse(words, commands, language, width);
  if (parsed.answer) {
    await print(parsed.answer);
    return EXIT.done;
  }
  const args = check(parsed, visitor);
  const ending = args.ok
    ? await parsed.command.run({ args: args.value, environment, language, print, warn })
    : args;
  if (typeof ending === 'number') return ending;
  warn(explain(ending.error));
  return EXIT.usage;
}

/** Needed before parsing, which already writes help and errors. */
export function languageOf(argv: readonly string[], { variables }: Pick<Environment, 'variables'>): Language {
  const words = argv.flatMap((word) => (word.startsWith('--lang=') ? word.split('=') : word));
  const at = words.lastIndexOf('--lang');
  const named = flags.lang.read(at < 0 ? '' : (words[at + 1] ?? ''));
  return named.ok ? named.value : localeLanguage(variables);
}
