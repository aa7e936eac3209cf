import { type Failure, fail, ok, type Result } from '../../../core/result.js';
import { excerpt, type Text } from '../../../core/text.js';
import { MAX_GAMES } from './headers.js';
import { messages } from './messages.js';

const MAX_NESTING = 1000;
const MAX_VALUES = 100_000;

/** One value of a property: `AB[aa][bb]` is two. */
export interface Property {
  readonly name: string;
  readonly value: string;
  /** Which node of the main line holds it, from 1. */
  readonly node: number;
  readonly line: number;
}

export interface MainLine {
  readonly properties: readonly Property[];
  readonly hasVariations: boolean;
}

const GAME_START = /\(\s*;/g;
const FIRST_GAME = /^[ \t]*\(\s*;/m;
const NAME = /[A-Za-z]+(?=\s*\[)/y;

export function isSgf(text: string): boolean {
  return FIRST_GAME.test(text);
}

/** The main line of each game. Text between games is skipped, as the format asks. */
export function parseSgf(source: string): Result<Result<MainLine>[]> {
  const scanner = new Scanner(source.replace(/\r{1,2}\n|\r/g, '\n'));
  const games: Result<MainLine>[] = [];
  while (scanner.findGame()) {
    if (games.push(scanner.readGame()) > MAX_GAMES) return fail(messages.tooManyGames(MAX_GAMES));
  }
  return ok(games);
}

export function escapeValue(value: string): string {
  return value.replace(/[\\\]]/g, '\\$&');
}

class Scanner {
  private at = 0;
  private line = 1;

  constructor(private readonly text: string) {
    this.advanceTo(Math.max(0, text.search(FIRST_GAME)));
  }

  findGame(): boolean {
    GAME_START.lastIndex = this.at;
    const found = GAME_START.exec(this.text);
    if (found) this.advanceTo(found.index);
    return found !== null;
  }

  /** Reads to the game's closing bracket even after a fault, so that the games after it keep their numbers. */
  readGame(): Result<MainLine> {
    const properties: Property[] = [];
    const firstLine = this.line;
    let fault: Failure | null = null;
    let [depth, node, name] = [0, 0, ''];
    // The main line takes the first branch everywhere, so it ends at the first closing bracket.
    let [onMainLine, hasVariations] = [true, false];
    while (this.at < this.text.length) {
      const letter = this.text[this.at];
      if (letter === '[') {
        const { line } = this;
        const value = this.readValue();
        if (value === null) return fault ?? fail(messages.openValue, { line });
        if (!name) fault ??= fail(messages.unexpected(excerpt(`[${value}]`)), { line });
        if (properties.length >= MAX_VALUES) fault ??= this.failure(messages.tooManyProperties(MAX_VALUES));
        if (onMainLine && !fault) properties.push({ name, value, node, line });
        continue;
      }
      if (letter === '(' || letter === ')' || letter === ';') {
        name = '';
        if (letter === ';') node++;
        else if (letter === ')') [depth, onMainLine] = [depth - 1, false];
        else [depth, hasVariations] = [depth + 1, hasVariations || !onMainLine];
        if (depth > MAX_NESTING) fault ??= this.failure(messages.tooDeep(MAX_NESTING));
      } else if (!fault && letter.trim() !== '') {
        name = this.readName();
        if (name) continue;
        fault = this.failure(messages.unexpected(excerpt(this.text.slice(this.at, this.at + 12))));
      }
      this.advanceTo(this.at + 1);
      if (depth === 0) return fault ?? ok({ properties, hasVariations });
    }
    return fault ?? fail(messages.openGame, { line: firstLine });
  }

  /** Old files spell names out, as in `AddBlack`, where only the capitals count. */
  private readName(): string {
    NAME.lastIndex = this.at;
    const written = NAME.exec(this.text)?.[0] ?? '';
    this.at += written.length;
    return written.replace(/[a-z]/g, '') || written.toUpperCase();
  }

  private readValue(): string | null {
    const start = this.at + 1;
    let end = start;
    while (end < this.text.length && this.text[end] !== ']') end += this.text[end] === '\\' ? 2 : 1;
    this.advanceTo(Math.min(end + 1, this.text.length));
    if (end >= this.text.length) return null;
    return this.text.slice(start, end).replace(/\\(?:\n|(.))/gs, '$1');
  }

  private advanceTo(index: number): void {
    for (; this.at < index; this.at++) if (this.text[this.at] === '\n') this.line++;
  }

  private failure(text: Text): Failure {
    return fail(text, { line: this.line });
  }
}
