import { type Failure, fail, ok, type Result } from '../../core/result.js';
import { type Analysis, DECISIVE } from '../../core/search.js';
import type { Session } from '../../core/session.js';
import { excerpt } from '../../core/text.js';
import { numberAfter, wordsOf } from '../lines.js';
import type { Dialect } from '../protocols/uci-options.js';
import type { ThinkRequest } from '../searcher.js';
import { boardMoves, type Client, type Connect, startsWith, UNSAID } from './client.js';
import { messages } from './messages.js';
import type { EngineProcess } from './process.js';

/**
 * A UCCI engine may ignore `uci` or exit on it, so each greeting goes to a new process, and waits this share
 * of our patience. The last is for a UCI engine that was merely slow to start.
 */
const GREETINGS: readonly (readonly [Dialect, number])[] = [
  ['uci', 0.2],
  ['ucci', 0.2],
  ['uci', 0.6],
];

export const connectUci: Connect = async (launch, patienceMs) => {
  let failure: Failure = fail(messages.noXiangqi);
  for (const [dialect, share] of GREETINGS) {
    const launched = launch();
    if (!launched.ok) return launched;
    const process = launched.value;
    const options: string[][] = [];
    const greeted = await process.ask(
      dialect,
      (line) => {
        if (/^option\s.*\b(?:UCI_Variant|usemillisec)\s/i.test(line))
          options.push(wordsOf(line.toLowerCase()));
        return line === `${dialect}ok` ? ok(null) : undefined;
      },
      patienceMs * share,
    );
    if (greeted.ok) return configure(process, dialect, options, patienceMs);
    failure = greeted;
  }
  return failure;
};

function configure(
  process: EngineProcess,
  dialect: Dialect,
  options: string[][],
  patienceMs: number,
): Result<Client> {
  const variants = options.find((words) => words.includes('uci_variant'));
  if (variants && !variants.includes('xiangqi')) return fail(messages.noXiangqi);
  const multiVariant = variants !== undefined && dialect === 'uci';
  const milliseconds = options.some((words) => words.includes('usemillisec'));
  if (multiVariant) process.send('setoption name UCI_Variant value xiangqi');
  if (milliseconds && dialect === 'ucci') process.send('setoption usemillisec true');
  const manners = { dialect, firstRank: multiVariant ? 1 : 0, unitMs: milliseconds ? 1 : 1000, patienceMs };
  return ok(new UciClient(process, manners));
}

interface Manners {
  readonly dialect: Dialect;
  /** Fairy-Stockfish counts ranks from 1 under UCI; all others count from 0. */
  readonly firstRank: number;
  /** UCCI's unit of time. */
  readonly unitMs: number;
  readonly patienceMs: number;
}

class UciClient implements Client {
  readonly farewell = 'quit';
  /** The start and moves of the game that the engine last saw. */
  private known: string[] | null = null;

  constructor(
    readonly process: EngineProcess,
    private readonly manners: Manners,
  ) {}

  async prepare(session: Session): Promise<Result<unknown>> {
    const game = [session.setup.position, ...boardMoves(session)];
    const continues = this.known && startsWith(game, this.known);
    this.known = game;
    if (continues) return ok(null);
    // UCCI's contest rules do not require `isready`, so an engine may lack it.
    const { dialect, patienceMs } = this.manners;
    this.process.send(dialect === 'uci' ? 'ucinewgame' : 'setoption newgame');
    if (dialect === 'ucci') return ok(null);
    return this.process.ask('isready', (line) => (line === 'readyok' ? ok(null) : undefined), patienceMs);
  }

  think(
    session: Session,
    request: ThinkRequest,
    report: (analysis: Analysis) => void,
  ): Promise<Result<Analysis>> {
    let latest = UNSAID;
    this.process.send(this.positionOf(session));
    return this.process.ask(`go ${this.limitsOf(request)}`, (line) => {
      const words = wordsOf(line);
      if (words[0] === 'info') {
        const before = latest;
        latest = this.readInfo(words, latest);
        if (latest.line !== before.line) report(latest);
      }
      if (words[0] !== 'bestmove' && words[0] !== 'nobestmove') return undefined;
      const best = shift(words[1] ?? '', -this.manners.firstRank);
      return best ? ok({ ...latest, best }) : fail(messages.refused('go', excerpt(line)));
    });
  }

  interrupt(): void {
    this.process.send('stop');
  }

  private positionOf(session: Session): string {
    const { rules } = session;
    const from = this.manners.dialect === 'ucci' ? lastCapture(session) : 0;
    const moves = session
      .history()
      .slice(from)
      .flatMap((move) => shift(move, this.manners.firstRank) ?? []);
    return `position fen ${rules.position(session.stateAt(from))}${moves.length > 0 ? ` moves ${moves.join(' ')}` : ''}`;
  }

  private limitsOf({ timeMs, depth, nodes }: ThinkRequest): string {
    const { dialect, unitMs } = this.manners;
    const time = (unit: number): number => Math.max(1, Math.round(timeMs / unit));
    const limits = [
      depth !== undefined && `depth ${depth}`,
      nodes !== undefined && `nodes ${nodes}`,
      timeMs < Infinity && (dialect === 'uci' ? `movetime ${time(1)}` : `time ${time(unitMs)} movestogo 1`),
    ].filter(Boolean);
    // UCCI takes one kind of limit at a time.
    return limits.slice(0, dialect === 'uci' ? undefined : 1).join(' ') || 'infinite';
  }

  private readInfo(words: readonly string[], before: Analysis): Analysis {
    if (words[1] === 'string' || words[1] === 'message' || (numberAfter(words, 'multipv') ?? 1) > 1)
      return before;
    const nodes = numberAfter(words, 'nodes') ?? before.nodes;
    if (!words.includes('pv')) return { ...before, nodes };
    const line = words
      .slice(words.indexOf('pv') + 1)
      .flatMap((move) => shift(move, -this.manners.firstRank) ?? []);
    const mate = numberAfter(words, 'mate');
    const score = numberAfter(words, 'cp') ?? numberAfter(words, 'score') ?? before.score;
    return {
      best: line[0] ?? '',
      score: mate === undefined ? score : scoreOfMate(mate),
      mateIn: mate !== undefined && mate > 0 ? mate : null,
      matedIn: mate !== undefined && mate < 0 ? -mate : null,
      line,
      depth: numberAfter(words, 'depth') ?? before.depth,
      nodes,
    };
  }
}

/** The ply after which no piece was taken. UCCI starts a position there, and its engines may hold no more. */
function lastCapture(session: Session): number {
  const pieces = (ply: number): number =>
    session.rules.board(session.stateAt(ply)).join('').replaceAll('.', '').length;
  let from = session.ply;
  while (from > 0 && pieces(from - 1) === pieces(from)) from--;
  return from;
}

function scoreOfMate(moves: number): number {
  return (moves > 0 ? 1 : -1) * (DECISIVE + Math.max(1, 1000 - Math.abs(moves)));
}

/** The move with `by` added to its ranks, or null if the word is no move. */
function shift(move: string, by: number): string | null {
  const parts = /^([a-z])(\d{1,2})([a-z])(\d{1,2})$/i.exec(move);
  return parts && `${parts[1]}${Number(parts[2]) + by}${parts[3]}${Number(parts[4]) + by}`;
}
