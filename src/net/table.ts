import { randomBytes } from 'node:crypto';
import type { Seat } from '../core/game.js';
import { must, ok, type Result } from '../core/result.js';
import { excerpt } from '../core/text.js';
import { Chat } from './chat.js';
import { TABLE_LIMITS } from './limits.js';
import type { Notice, Refusal, Request, Summary, Terms } from './protocol.js';
import { GAME_OVER, openSession, otherSeat, refusal } from './referee.js';
import { Round } from './round.js';
import { type Player, type Players, SEATS, Seats } from './seats.js';

export interface Visitor {
  readonly name: string;
  /** A secret of the visitor's own choosing. It takes a free seat, and later finds it again. Absent to watch. */
  readonly token?: string;
  /** The seat wanted, if both are free. */
  readonly seat?: Seat;
}

/** A visitor's end of the table. */
export interface Place {
  request(request: Request): void;
  /** The link is gone. The seat is kept. */
  detach(): void;
}

/** All that brings a table back. */
export interface TableRecord {
  readonly id: string;
  readonly terms: Terms;
  readonly state: number;
  readonly round: number;
  readonly moves: readonly string[];
  readonly players: Readonly<Players>;
  readonly leftMs: readonly [number, number] | null;
}

interface Guest {
  readonly name: string;
  readonly player: Player | null;
  readonly send: (notice: Notice) => void;
  /** How many of the game's moves they have been sent. */
  known: number;
}

export function newToken(): string {
  return randomBytes(16).toString('base64url');
}

/** The authority over a two-player game. It knows nothing of how its visitors reach it. */
export class Table {
  private readonly id: string;
  private readonly terms: Terms;
  private readonly seats: Seats;
  private readonly guests = new Set<Guest>();
  private readonly listeners = new Set<() => void>();
  private readonly chat = new Chat();
  private state: number;
  private roundNumber: number;
  /** A restored table's clocks wait until both players are back, or one moves. */
  private paused = true;
  private alarm: NodeJS.Timeout | undefined;

  private constructor(
    record: TableRecord,
    private round: Round,
  ) {
    this.id = record.id;
    this.terms = record.terms;
    this.state = record.state;
    this.roundNumber = record.round;
    this.seats = new Seats(record.players);
  }

  static open(terms: Terms): Result<Table> {
    const players = [null, null] as const;
    return Table.restore({ id: newToken(), terms, state: 0, round: 1, moves: [], players, leftMs: null });
  }

  static restore(record: TableRecord): Result<Table> {
    const session = openSession(record.terms, record.moves);
    return session.ok
      ? ok(new Table(record, new Round(record.terms, session.value, record.leftMs)))
      : session;
  }

  get record(): TableRecord {
    const { id, terms, state, round } = this;
    const { players } = this.seats;
    const leftMs = round.clocks?.reading ?? null;
    return { id, terms, state, round: this.roundNumber, moves: round.session.history(), players, leftMs };
  }

  get summary(): Summary {
    const { ply, outcome } = this.round.session;
    const players = this.seats.presences;
    const watchers = [...this.guests].filter(({ player }) => !player).length;
    return { id: this.id, terms: this.terms, players, watchers, ply, over: outcome !== null };
  }

  /** The seat that this token holds. */
  seatOf(token: string): Seat | null {
    return this.seats.heldBy(token);
  }

  /** Lets a visitor in and sends them the game, or says why not. */
  attach(visitor: Visitor, send: (notice: Notice) => void): Place | Refusal {
    const name = excerpt(visitor.name, TABLE_LIMITS.nameLength).trim() || '?';
    const player =
      visitor.token === undefined ? null : this.seats.take(name, visitor.token, visitor.seat ?? 0);
    if (player === undefined) return refusal('full');
    if (!player && this.summary.watchers >= TABLE_LIMITS.watchers) return refusal('crowded');
    for (const old of this.guests)
      if (player && old.player === player) this.dismiss(old, refusal('replaced'));
    const guest: Guest = { name: player?.name ?? name, player, send, known: 0 };
    this.guests.add(guest);
    send({ type: 'welcome', id: this.id, terms: this.terms, chat: [...this.chat.lines] });
    this.publish();
    return { request: (request) => this.receive(guest, request), detach: () => this.detach(guest) };
  }

  /** Hears of every change before any visitor does, so that what is stored is never behind what was told. */
  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Sends everyone away. `record` still holds the game, with its clocks stopped. */
  close(why: Refusal = refusal('ended')): void {
    clearTimeout(this.alarm);
    this.round.clocks?.run(null);
    for (const guest of this.guests) this.dismiss(guest, why);
  }

  private dismiss(guest: Guest, why: Refusal): void {
    this.guests.delete(guest);
    guest.send({ type: 'closed', ...why });
  }

  private detach(guest: Guest): void {
    if (!this.guests.delete(guest)) return;
    if (guest.player) this.seats.depart(guest.player);
    this.publish();
  }

  private receive(guest: Guest, request: Request): void {
    if (!this.guests.has(guest)) return;
    if (this.round.flagged !== null) this.publish();
    const seat = this.seats.of(guest.player);
    if (request.type === 'chat') this.say(guest, request.text);
    else if (request.type === 'leave') {
      if (seat !== null) this.vacate(seat);
      this.dismiss(guest, refusal('ended'));
      this.publish();
    } else {
      const refused = seat === null ? refusal('watching') : this.act(seat, request);
      const state = request.type === 'move' ? request.state : undefined;
      if (refused) guest.send({ type: 'refused', ...refused, state });
      else this.publish();
    }
  }

  private act(seat: Seat, request: Extract<Request, { state: number }>): Refusal | null {
    const { round } = this;
    const [player, opponent] = [this.seats.players[seat], this.seats.players[otherSeat(seat)]];
    if (request.state !== this.state) return refusal('stale');
    if (!player || !opponent || (opponent.left && request.type === 'propose')) return refusal('waiting');
    if (request.type === 'answer') return this.answer(seat, request.accept);
    if (request.type === 'propose') {
      const crossing = request.what === 'rematch' && round.proposal?.by === otherSeat(seat);
      return crossing && round.session.outcome ? this.answer(seat, true) : round.propose(seat, request.what);
    }
    if (request.type === 'claim') {
      if (round.session.outcome) return GAME_OVER;
      if (this.seats.graceLeft(otherSeat(seat)) > 0) return refusal('too-soon');
      this.vacate(otherSeat(seat));
      return null;
    }
    const refused = round.play(seat, request.move);
    if (refused) return refused;
    player.accepted = this.state++;
    this.paused = false;
    return null;
  }

  private answer(seat: Seat, accept: boolean): Refusal | null {
    const { proposal } = this.round;
    if (!proposal || proposal.by === seat) return refusal('no-proposal');
    this.round.proposal = null;
    if (!accept) return null;
    if (proposal.what === 'takeback') this.round.takeBack(proposal.by);
    else {
      this.round = new Round(this.terms, must(openSession(this.terms)));
      this.roundNumber++;
      this.seats.players.reverse();
    }
    this.state++;
    for (const guest of this.guests) guest.known = Math.min(guest.known, this.round.session.ply);
    return null;
  }

  /** Before the first move the seat is free again. After it, the game is lost if it is still going. */
  private vacate(seat: Seat): void {
    const { round } = this;
    const player = this.seats.players[seat];
    if (round.session.ply === 0) this.seats.players[seat] = null;
    else if (player) {
      player.left = true;
      round.proposal = null;
      if (!round.session.outcome) this.forfeit(seat, 'abandon');
    }
  }

  private forfeit(seat: Seat, cause: 'timeout' | 'abandon'): void {
    this.round.forfeit(seat, cause);
    this.state++;
  }

  private say(guest: Guest, said: string): void {
    const line = this.chat.add(guest.name, this.seats.of(guest.player), said);
    if (!line) guest.send({ type: 'refused', ...refusal('chat-rate') });
    else for (const { send } of this.guests) send({ type: 'chat', line });
  }

  /** Runs the right clock, and wakes when its time or an absent player's grace runs out. */
  private keepTime(): void {
    const { clocks, session, flagged } = this.round;
    if (flagged !== null) this.forfeit(flagged, 'timeout');
    if (this.seats.presences.every((presence) => presence?.status === 'here')) this.paused = false;
    const running = this.paused || session.ply === 0 ? null : session.actor;
    clocks?.run(running);
    const graces = SEATS.map((seat) => this.seats.graceLeft(seat)).filter((ms) => ms > 0);
    const soonest = Math.min(
      ...graces,
      clocks && running !== null ? clocks.left(running) : Number.POSITIVE_INFINITY,
    );
    clearTimeout(this.alarm);
    if (Number.isFinite(soonest)) this.alarm = setTimeout(() => this.publish(), soonest + 1).unref();
  }

  private publish(): void {
    this.keepTime();
    for (const listener of this.listeners) listener();
    for (const guest of this.guests) this.tell(guest);
  }

  private tell(guest: Guest): void {
    const { session, clocks, proposal } = this.round;
    const { players, watchers } = this.summary;
    const seat = this.seats.of(guest.player);
    const keep = guest.known;
    guest.known = session.ply;
    guest.send({
      type: 'state',
      state: this.state,
      round: this.roundNumber,
      keep,
      moves: Array.from({ length: session.ply - keep }, (_, index) => session.moveAt(keep + index + 1)),
      seat,
      accepted: guest.player?.accepted ?? null,
      players,
      watchers,
      clock: clocks && { leftMs: clocks.reading, running: clocks.running },
      proposal,
      claimable: seat !== null && !session.outcome && this.seats.graceLeft(otherSeat(seat)) <= 0,
    });
  }
}
