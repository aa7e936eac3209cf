import { explain, fail, type Result } from '../../core/result.js';
import type { Analysis } from '../../core/search.js';
import { gameOver, Session } from '../../core/session.js';
import { excerpt, verbatim } from '../../core/text.js';
import { OPENING_FEN } from '../../games/xiangqi/fen.js';
import { rules } from '../../games/xiangqi/rules.js';
import { takesDraw } from '../draw-offer.js';
import { lineOf } from '../jobs.js';
import { wordsOf } from '../lines.js';
import type { Line } from '../searcher.js';
import { type Protocol, quit, type Speaker, warmUp } from './protocol.js';
import { parseGo } from './uci-limits.js';
import {
  type Dialect,
  describeOptions,
  MEMORY_PER_HASH,
  setOption,
  type UciOptions,
  usualOptions,
} from './uci-options.js';
import { UciSearch } from './uci-search.js';

/** Out of the opening book, so that warming up searches. */
const WARM_UP_LINE: Line = {
  game: rules.id,
  setup: { position: OPENING_FEN },
  moves: ['a3a4', 'i6i5', 'b2b4'],
};

/** The engine's side of UCI and UCCI, with ranks from 0 to 9. Their texts are English alone. */
export class Uci implements Protocol {
  private dialect: Dialect = 'uci';
  private options: UciOptions;
  private game: Result<Session> = parsePosition(['startpos']);
  private banned: readonly string[] = [];
  private drawOffered = false;
  private warmed: Promise<unknown> | null = null;
  private search: UciSearch | null = null;
  private answered: Promise<void> = Promise.resolve();

  private readonly commands = new Map<string, (words: string[]) => unknown>([
    ['uci', () => this.greet('uci')],
    ['ucci', () => this.greet('ucci')],
    ['isready', () => this.getReady()],
    ['setoption', (words) => this.setOption(words)],
    ['ucinewgame', () => this.setPosition(['startpos'])],
    ['position', (words) => this.setPosition(words)],
    ['banmoves', (words) => this.ban(words)],
    ['go', (words) => this.go(words)],
    ['ponderhit', (words) => this.ponderHit(words)],
    ['stop', () => this.obeyStop()],
    ['probe', () => this.speaker.say('pophash')],
    ['quit', () => quit(this)],
  ]);

  constructor(private readonly speaker: Speaker) {
    this.options = usualOptions(speaker.strength, speaker.seed);
  }

  /** UCI has an engine skip unknown words and read on. */
  async hear(line: string): Promise<boolean> {
    const words = wordsOf(line);
    const at = words.findIndex((word) => this.commands.has(word.toLowerCase()));
    const command = words[at]?.toLowerCase();
    await this.commands.get(command)?.(words.slice(at + 1));
    if (command === 'quit' && this.dialect === 'ucci') this.speaker.say('bye');
    return command !== 'quit';
  }

  finish(): Promise<void> {
    this.search?.stopIfEndless();
    return this.answered;
  }

  stop(): void {
    this.search?.stop();
  }

  private async greet(dialect: Dialect): Promise<void> {
    const { say, version } = this.speaker;
    this.dialect = dialect;
    say(`id name Qiguan ${version}`);
    say('id author the Qiguan project');
    for (const line of describeOptions(dialect, this.options)) say(line);
    // A UCCI manager may start the clock without asking `isready`.
    if (dialect === 'ucci') await this.warm();
    say(`${dialect}ok`);
  }

  private async getReady(): Promise<void> {
    if (!this.search) await this.warm();
    this.speaker.say('readyok');
  }

  private warm(): Promise<unknown> {
    this.warmed ??= warmUp(this.speaker.thinker, WARM_UP_LINE).result;
    return this.warmed;
  }

  private setOption(words: readonly string[]): void {
    this.options = setOption(this.options, words, this.speaker.seed);
  }

  private setPosition(words: readonly string[]): void {
    this.game = parsePosition(words);
    this.banned = [];
    if (!this.game.ok) this.remark(explain(this.game.error).en);
  }

  private ban(moves: readonly string[]): void {
    this.banned = moves.map((move) => move.toLowerCase());
  }

  private ponderHit(words: readonly string[]): void {
    this.drawOffered ||= words.includes('draw');
    this.search?.ponderHit();
  }

  /** UCCI has an idle engine answer too, so that a confused GUI does not wait for ever. */
  private obeyStop(): void {
    if (this.search) this.search.stop();
    else if (this.dialect === 'ucci') this.sayNoMove();
  }

  private async go(given: readonly string[]): Promise<void> {
    await this.finish();
    const { game } = this;
    const words = given.map((word) => word.toLowerCase());
    const mover = game.ok ? game.value.turn : null;
    if (!game.ok || !mover) return this.answer(game.ok ? gameOver() : game, 0);
    const session = game.value;
    const { strength, seed, vary, hashMb, unitMs } = this.options;
    const limits = parseGo(words, mover, unitMs, this.speaker.timeMs);
    const request = {
      strength,
      seed,
      vary: vary && !limits.infinite,
      memoryMb: hashMb * MEMORY_PER_HASH,
      only: this.allowedMoves(session, words),
    };
    const began = performance.now();
    const report = (analysis: Analysis): void =>
      this.speaker.say(infoLine(this.dialect, analysis, performance.now() - began));
    this.drawOffered = words.includes('draw');
    this.search = new UciSearch(this.speaker.thinker, lineOf(session), request, limits, report);
    this.answered = this.search.result.then((thought) => {
      this.search = null;
      if (thought.ok) report(thought.value);
      this.answer(thought, pliesPlayed(session));
    });
  }

  /** Undefined if all are allowed, or none is: some move must be played. */
  private allowedMoves(session: Session, words: readonly string[]): string[] | undefined {
    const named = words.includes('searchmoves');
    if (!named && this.banned.length === 0) return undefined;
    const allowed = session
      .legal()
      .filter((move) => !this.banned.includes(move) && (!named || words.includes(move)));
    return allowed.length > 0 ? allowed : undefined;
  }

  private answer(thought: Result<Analysis>, plies: number): void {
    if (!thought.ok) {
      this.remark(explain(thought.error).en);
      this.sayNoMove();
      return;
    }
    const { best, line, score } = thought.value;
    const ponder = line[0] === best && line[1] ? ` ponder ${line[1]}` : '';
    this.speaker.say(
      `bestmove ${best}${ponder}${this.drawOffered && takesDraw(score, plies) ? ' draw' : ''}`,
    );
  }

  private sayNoMove(): void {
    this.speaker.say(this.dialect === 'uci' ? 'bestmove (none)' : 'nobestmove');
  }

  private remark(text: string): void {
    this.speaker.say(`info ${this.dialect === 'uci' ? 'string' : 'message'} ${text}`);
  }
}

/** The moves are history, made under the GUI's rules: ours for repetition and draws apply only after them. */
function parsePosition(words: readonly string[]): Result<Session> {
  const end = words.includes('moves') ? words.indexOf('moves') : words.length;
  const moves = words.slice(end + 1);
  if (words[0] !== 'startpos' && words[0] !== 'fen') {
    return fail(verbatim(`"${excerpt(words[0] ?? '')}" is neither startpos nor fen`));
  }
  const position = words[0] === 'fen' ? words.slice(1, end).join(' ') : OPENING_FEN;
  return Session.open<unknown>(rules, { position, options: { rulesFrom: String(moves.length + 1) } }, moves);
}

/** By the FEN's move number, since UCCI sends only the moves after the last capture. */
function pliesPlayed(session: Session): number {
  return 2 * (Number(wordsOf(session.rules.position(session.state)).at(-1)) - 1);
}

function infoLine(
  dialect: Dialect,
  { depth, score, mateIn, matedIn, nodes, line }: Analysis,
  ms: number,
): string {
  const effort = `time ${Math.round(ms)} nodes ${nodes}`;
  const pv = `pv ${line.join(' ')}`;
  if (dialect === 'ucci') return `info ${effort}\ninfo depth ${depth} score ${score} ${pv}`;
  const mate = mateIn ?? (matedIn === null ? null : -matedIn);
  const speed = Math.round((nodes * 1000) / Math.max(1, ms));
  return `info depth ${depth} score ${mate === null ? `cp ${score}` : `mate ${mate}`} ${effort} nps ${speed} ${pv}`;
}
