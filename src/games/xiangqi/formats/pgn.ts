import type { Collection, Level } from '../../../core/level.js';
import type { Result } from '../../../core/result.js';
import { excerpt, printable } from '../../../core/text.js';
import { isMoveInForm } from '../notation/index.js';
import { isRecordedMove } from './dialects.js';
import { FEN_SHAPE } from './fen-lines.js';
import { messages } from './messages.js';
import { type Losses, PgnGame } from './pgn-game.js';
import { splitMovetext, type Token, tokenise } from './pgn-tokens.js';
import { collectionOf, counted, MAX_GAMES } from './record.js';

export const PGN_TAG = /^[ \t\u3000]*\[ ?\w{1,64}\s{0,9}["“]/m;

/** Enough of a line to tell moves from prose. */
const GLANCE = 40;
const LONGEST_TITLE = 200;

/** Whether a line begins with moves, and then with which move number (null for none). */
export function movesOn(line: string): { number: number | null } | null {
  const words = line
    .trimStart()
    .slice(0, GLANCE)
    .split(/[\s,，{(]+/, 4)
    .map(splitMovetext);
  const [{ number }] = words;
  const [first = '', second = ''] = words.flatMap(({ moves }) => moves);
  // A game whose first move is mistyped must be reported, and not taken for a title.
  const begins = number === null ? isMoveInForm(first) : isRecordedMove(first) || isRecordedMove(second);
  return begins ? { number } : null;
}

/** Parts a file into games, and keeps the titles, footers and links around them out of their moves. */
class PgnFile {
  private readonly levels: Result<Level>[] = [];
  private readonly losses: Losses = { variations: 0, marks: 0 };
  private readonly lines: readonly string[];
  private readonly tagged: boolean;
  private game: PgnGame | null = null;
  /** Lines outside any game, since the last one began. */
  private outside: Token[] = [];
  private outsideCount = 0;
  private title = '';

  constructor(private readonly text: string) {
    this.lines = text.split('\n');
    this.tagged = PGN_TAG.test(text);
  }

  read(): Result<Collection> {
    for (const token of tokenise(this.text)) {
      if (this.levels.length > MAX_GAMES) break;
      if (token.kind === 'tag' && (this.game?.isOverBy(token) ?? true)) this.begin().add(token);
      else if (this.game && !this.game.ended) this.game.add(token);
      else if (token.line !== this.outside.at(-1)?.line) this.addOutside(token);
    }
    if (this.game) this.levels.push(this.game.level());
    const dropped = [
      ...counted(this.losses.variations, messages.variations),
      ...counted(this.losses.marks, messages.marks),
      ...counted(this.outsideCount, messages.outsideText),
    ];
    return collectionOf(this.levels, dropped, this.title);
  }

  private begin(): PgnGame {
    if (this.game) this.levels.push(this.game.level());
    this.game = new PgnGame(this.losses);
    this.outside = [];
    return this.game;
  }

  /** Takes a token before the first game or after a result. One that is prose takes the rest of its line along. */
  private addOutside(token: Token): void {
    const { game, outside } = this;
    if (token.kind === 'comment' && game && outside.length === 0 && token.text.endsWith('}')) {
      game.add(token);
      return;
    }
    const rest = this.lines[token.line - 1].slice(token.column - 1, token.column - 1 + LONGEST_TITLE);
    const moves = token.kind === 'word' ? movesOn(rest) : null;
    if (token.kind === 'badTag' && PGN_TAG.test(rest)) this.begin().add(token);
    else if (moves && (moves.number === 1 || (!game && !this.tagged))) this.beginUntagged(token);
    else {
      if (moves && game && (moves.number || outside.length === 0)) {
        game.reject(messages.moveAfterResult(excerpt(rest, 20)), token);
      }
      this.setAside({ ...token, text: token.kind === 'comment' ? token.text : rest });
    }
  }

  private setAside(line: Token): void {
    this.outside.push(line);
    if (FEN_SHAPE.test(line.text)) return;
    if (this.game || this.title) this.outsideCount++;
    else
      this.title = printable(line.text)
        .replace(/^[\s;#/%{]+|\}$/g, '')
        .replaceAll('\n', ' ')
        .trim();
  }

  /** Moves with no tags above them start from the FEN above them, if there is one. */
  private beginUntagged(token: Token): void {
    const fen = this.outside.findLast(({ text }) => FEN_SHAPE.test(text));
    const game = this.begin();
    const offset = fen?.text.search(FEN_SHAPE) ?? 0;
    if (fen) game.startFrom({ ...fen, text: fen.text.slice(offset), column: fen.column + offset });
    game.add(token);
  }
}

export function readPgn(text: string): Result<Collection> {
  return new PgnFile(text).read();
}
