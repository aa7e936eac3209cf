import { Random } from '../../../core/random.js';
import { EMPTY, type GomokuState, STONE } from '../state.js';
import { cellOf, Grid, lineOf, NO_CELL, Player, placeOf, STEPS } from './geometry.js';
import { type Patterns, RESTRICTED, Threat } from './patterns.js';

/**
 * All that a stone changes lies in one array, so that a journal of (address, old value) takes any of it back.
 * It starts with one word a cell: Black's pattern in the low half and White's in the high. A cell's word goes
 * stale while a stone stands on it, and is right again when that stone is taken back.
 */
enum At {
  /** By player and `Threat`: how many empty cells would make it. */
  Counts = 1024,
  /** By player and row: a bit for each empty cell that would make a four or more. */
  Fours = Counts + 16,
  /** By row: a bit for each cell near a stone. */
  Near = Fours + 64,
  /** By player: the packed sum of the empty cells' worth. */
  Worth = Near + 32,
  Hash = Worth + 2,
  /** By line and player: a bit a stone. Cells off the board are set for both. */
  Lines = Hash + 2,
  End = Lines + 512,
}

/** Near a stone is within two cells, or three along a line: seven rows of seven bits. */
const NEAR_ROWS = Int32Array.of(0b1001001, 0b0111110, 0b0111110, 0b1111111, 0b0111110, 0b0111110, 0b1001001);
const JOURNAL_LENGTH = 1 << 18;
const MAX_MOVES = 1024;

/** Two hash words for each cell and player. Those of `NO_CELL` mark White's turn. */
const KEYS = new Int32Array(4 * Grid.Cells);
const keyMaker = new Random(5);
for (let at = 0; at < KEYS.length; at++) KEYS[at] = keyMaker.next();

export type Position = Pick<GomokuState, 'size' | 'cells' | 'order' | 'turn'>;

/** The engine's own board: mutable, with every empty cell's patterns kept up to date. */
export class Board {
  readonly size: number;
  readonly renju: boolean;
  mover: Player;
  empties: number;
  /** Stones placed so far, the measure of a search's work. */
  nodes = 0;
  private readonly memory = new Int32Array(At.End);
  private readonly journal = new Int32Array(JOURNAL_LENGTH);
  private written = 0;
  /** The moves, from two before the start, and the journal's length before each. */
  private readonly moves = new Int32Array(MAX_MOVES);
  private readonly marks = new Int32Array(MAX_MOVES);
  private height = 2;
  private readonly blackBit: number;

  constructor(
    readonly patterns: Patterns,
    { size, cells, order, turn }: Position,
  ) {
    this.size = size;
    this.renju = patterns.rule === 'renju';
    this.blackBit = this.renju ? RESTRICTED : 0;
    this.mover = turn === 'black' ? Player.Black : Player.White;
    this.empties = cells.length;
    this.clear();
    cells.forEach((cell, point) => {
      if (cell !== EMPTY) this.place(cellOf(point, size), cell === STONE.black ? Player.Black : Player.White);
      this.written = 0;
    });
    for (const back of [1, 2]) {
      if (order.length >= back) this.moves[this.height - back] = cellOf(order[order.length - back], size);
    }
    this.nodes = 0;
  }

  /** Two independent words that name the stones and the turn. */
  hash(word: 0 | 1): number {
    return this.memory[At.Hash + word] ^ (KEYS[word] & -this.mover);
  }

  /** The cell played so many moves ago, 1 or 2; `NO_CELL` for a pass or none. */
  played(ago: number): number {
    return this.moves[this.height - ago];
  }

  pattern(cell: number, player: Player): number {
    return player === Player.Black ? (this.memory[cell] & 0xffff) | this.blackBit : this.memory[cell] >>> 16;
  }

  threat(cell: number, player: Player): Threat {
    return this.patterns.threats[this.pattern(cell, player)];
  }

  count(player: Player, threat: Threat): number {
    return this.memory[At.Counts + 8 * player + threat];
  }

  worth(player: Player): number {
    return this.memory[At.Worth + player];
  }

  stones(line: number, player: Player): number {
    return this.memory[At.Lines + 2 * line + player];
  }

  emptyIn(row: number): number {
    return ~(this.stones(row, Player.Black) | this.stones(row, Player.White));
  }

  nearIn(row: number): number {
    return this.memory[At.Near + row];
  }

  foursIn(row: number, player: Player): number {
    return this.memory[At.Fours + Grid.Width * player + row];
  }

  isEmpty(cell: number): boolean {
    return ((this.emptyIn(cell >> Grid.Shift) >>> (cell & 31)) & 1) === 1;
  }

  /** `NO_CELL` passes. */
  play(cell: number): void {
    this.marks[this.height] = this.written;
    this.moves[this.height++] = cell;
    if (cell !== NO_CELL) this.place(cell, this.mover);
    this.mover ^= 1;
  }

  undo(): void {
    const { memory, journal } = this;
    const mark = this.marks[--this.height];
    for (let at = this.written - 2; at >= mark; at -= 2) memory[journal[at]] = journal[at + 1];
    this.written = mark;
    if (this.moves[this.height] !== NO_CELL) this.empties++;
    this.mover ^= 1;
  }

  private clear(): void {
    const { memory, size, patterns } = this;
    const cells = Array.from({ length: size * size }, (_, point) => cellOf(point, size));
    memory.fill(-1, At.Lines);
    for (let axis = 0; axis < 4; axis++) {
      for (const cell of cells) {
        const line = At.Lines + 2 * lineOf(cell, axis);
        memory[line + 1] = memory[line] &= ~(1 << placeOf(cell, axis));
      }
      for (const cell of cells) {
        const edges = this.stones(lineOf(cell, axis), Player.Black);
        memory[cell] |= spread(patterns.shapes.at(edges, edges, placeOf(cell, axis))) << (4 * axis);
      }
    }
    memory[At.Hash] = KEYS[2] * size;
    memory[At.Hash + 1] = KEYS[3] * patterns.rule.charCodeAt(0);
  }

  private place(cell: number, player: Player): void {
    const { memory, journal, blackBit } = this;
    const { shapes, worth, threats } = this.patterns;
    const { entries, reach, width } = shapes;
    const span = (1 << width) - 1;
    let blackWorth = (memory[At.Worth] - worth[this.pattern(cell, Player.Black)]) | 0;
    let whiteWorth = (memory[At.Worth + 1] - worth[this.pattern(cell, Player.White)]) | 0;
    this.reclass(cell, Player.Black, this.threat(cell, Player.Black), Threat.None);
    this.reclass(cell, Player.White, this.threat(cell, Player.White), Threat.None);
    for (let axis = 0; axis < 4; axis++) {
      const line = At.Lines + 2 * lineOf(cell, axis);
      const place = placeOf(cell, axis);
      this.write(line + player, memory[line + player] | (1 << place));
      const black = memory[line];
      const white = memory[line + 1];
      const step = STEPS[axis];
      const kept = ~(0x000f_000f << (4 * axis));
      for (let free = ~(black | white) & (span << (place - reach)); free !== 0; ) {
        const at = 31 - Math.clz32(free);
        free ^= 1 << at;
        const key = ((black >> (at - reach)) & span) | (((white >> (at - reach)) & span) << width);
        const other = cell + (at - place) * step;
        const before = memory[other];
        const after = (before & kept) | (spread(entries[key] || shapes.fill(key)) << (4 * axis));
        if (after === before) continue;
        journal[this.written] = other;
        journal[this.written + 1] = before;
        this.written += 2;
        memory[other] = after;
        const blackWas = (before & 0xffff) | blackBit;
        const blackIs = (after & 0xffff) | blackBit;
        const whiteWas = before >>> 16;
        const whiteIs = after >>> 16;
        blackWorth = (blackWorth + worth[blackIs] - worth[blackWas]) | 0;
        whiteWorth = (whiteWorth + worth[whiteIs] - worth[whiteWas]) | 0;
        if (threats[blackWas] !== threats[blackIs])
          this.reclass(other, Player.Black, threats[blackWas], threats[blackIs]);
        if (threats[whiteWas] !== threats[whiteIs])
          this.reclass(other, Player.White, threats[whiteWas], threats[whiteIs]);
      }
    }
    this.write(At.Worth, blackWorth);
    this.write(At.Worth + 1, whiteWorth);
    this.write(At.Hash, memory[At.Hash] ^ KEYS[4 * cell + 2 * player]);
    this.write(At.Hash + 1, memory[At.Hash + 1] ^ KEYS[4 * cell + 2 * player + 1]);
    for (let row = 0; row < NEAR_ROWS.length; row++) {
      const address = At.Near + (cell >> Grid.Shift) + row - 3;
      const near = memory[address] | (NEAR_ROWS[row] << ((cell & 31) - 3));
      if (near !== memory[address]) this.write(address, near);
    }
    this.empties--;
    this.nodes++;
  }

  private reclass(cell: number, player: Player, was: Threat, is: Threat): void {
    const { memory } = this;
    const counts = At.Counts + 8 * player;
    if (was !== Threat.None) this.write(counts + was, memory[counts + was] - 1);
    if (is !== Threat.None) this.write(counts + is, memory[counts + is] + 1);
    if (was >= Threat.Four === is >= Threat.Four) return;
    const row = At.Fours + Grid.Width * player + (cell >> Grid.Shift);
    this.write(row, memory[row] ^ (1 << (cell & 31)));
  }

  private write(address: number, value: number): void {
    this.journal[this.written] = address;
    this.journal[this.written + 1] = this.memory[address];
    this.written += 2;
    this.memory[address] = value;
  }
}

/** Moves a shape table's entry to where the first axis lies in a cell's word. */
function spread(entry: number): number {
  return (entry | (entry << 12)) & 0x000f_000f;
}
