import { isDecision } from '../../../core/decisions.js';
import type { Level } from '../../../core/level.js';
import { type Failure, fail, type Result } from '../../../core/result.js';
import { excerpt, type Text } from '../../../core/text.js';
import { OPENING_FEN, readFen } from '../fen.js';
import { readersFor } from './dialects.js';
import { parseResult } from './headers.js';
import { messages } from './messages.js';
import { splitMovetext, splitTag, type Token } from './pgn-tokens.js';
import { levelOf, MAX_PLIES, type Word } from './record.js';

export const MAX_NESTING = 1000;

/** PGN has no word for an offer or a resignation, so they travel as commands in comments. */
const DECISION = /^\{\s*\[%decision ([a-z:]{1,20})\]\s*\}$/i;
/** An unknown result, or the rule that some programs draw under a game. */
const ENDING = /^(?:\*|[-=_]{4,})$/;

export interface Losses {
  variations: number;
  marks: number;
}

/** Gathers the tokens of one game. */
export class PgnGame {
  readonly headers = new Map<string, string>();
  /** Set by the result. */
  ended = false;
  private readonly words: Word[] = [];
  private readonly comments = new Map<number, string>();
  private readonly openVariations: Token[] = [];
  private fen: Word = { text: OPENING_FEN };
  private failure: Failure | null = null;

  constructor(private readonly losses: Losses) {}

  /** Whether this tag is the next game's. */
  isOverBy(tag: Token): boolean {
    const { name } = splitTag(tag);
    return (
      this.ended || this.words.length > 0 || (/^(?:event|game|fen)$/.test(name) && this.headers.has(name))
    );
  }

  startFrom(fen: Word): void {
    this.fen = fen;
  }

  reject(text: Text, { line, column }: Word): void {
    this.failure ??= fail(text, { line, column });
  }

  add(token: Token): void {
    const { kind, text } = token;
    if (kind === 'tag') this.addTag(token);
    else if (kind === 'badTag') this.reject(messages.badTag(excerpt(text)), token);
    else if (kind === 'comment' && !text.endsWith('}')) this.reject(messages.unclosed('{'), token);
    else if (kind === 'open') this.openVariation(token);
    else if (kind === 'close') this.closeVariation(token);
    else if (this.openVariations.length > 0) return;
    else if (kind === 'word') this.addWord(token);
    else this.addComment(token);
  }

  level(): Result<Level> {
    const [unclosed] = this.openVariations;
    if (unclosed) this.reject(messages.unclosed(unclosed.text), unclosed);
    if (this.failure) return this.failure;
    const start = readFen(this.fen.text);
    if (!start.ok) {
      const column = (this.fen.column ?? 1) + (start.error.column ?? 1) - 1;
      return fail(start.error.text, { line: this.fen.line, column });
    }
    const { headers, words, comments } = this;
    return levelOf({ start: start.value, headers, words, comments }, readersFor(words));
  }

  private addTag(tag: Token): void {
    const { name, value } = splitTag(tag);
    this.headers.set(name, value);
    if (name !== 'fen' || !value.trim()) return;
    this.startFrom({ text: value, line: tag.line, column: tag.column + tag.text.indexOf(value) });
  }

  private openVariation(token: Token): void {
    if (this.openVariations.length === MAX_NESTING) this.reject(messages.tooDeep(MAX_NESTING), token);
    else this.openVariations.push(token);
    this.losses.variations++;
  }

  private closeVariation(token: Token): void {
    if (!this.openVariations.pop()) this.reject(messages.unopened(token.text), token);
  }

  private addWord({ text, line, column }: Token): void {
    const result = parseResult(text);
    if (result || ENDING.test(text)) {
      this.ended = true;
      if (result && !parseResult(this.headers.get('result') ?? '')) this.headers.set('result', result);
      return;
    }
    const { moves, marked } = splitMovetext(text);
    if (marked) this.losses.marks++;
    for (const move of moves) {
      if (this.words.length <= MAX_PLIES) this.words.push({ text: move, line, column });
    }
  }

  private addComment({ kind, text, line, column }: Token): void {
    const decision = DECISION.exec(text)?.[1];
    if (decision && isDecision(decision)) {
      this.words.push({ text: decision, line, column });
      return;
    }
    const said = kind === 'comment' ? text.slice(1, -1) : text.replace(/^[;/%]+ ?/, '');
    const earlier = this.comments.get(this.words.length);
    this.comments.set(this.words.length, earlier ? `${earlier}\n${said}` : said);
  }
}
