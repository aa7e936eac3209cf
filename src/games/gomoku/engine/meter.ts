import type { Board } from './board.js';

/** Few enough that the clock is read every few milliseconds even before the code is compiled. */
const NODES_PER_POLL = 128;

/** Ends a search after so many nodes, or when told. */
export class Meter {
  /** Once set, every search returns at once and its result means nothing. */
  stopped = false;
  private nextPoll = 0;
  private lastNode = Number.POSITIVE_INFINITY;
  private isOver = (): boolean => false;

  constructor(private readonly board: Board) {}

  /** Starts a stretch of search, which may go on until the board has counted `lastNode`. */
  allow(lastNode: number, isOver: () => boolean): void {
    this.lastNode = lastNode;
    this.isOver = isOver;
    this.stopped = false;
    this.nextPoll = 0;
  }

  spent(): boolean {
    if (this.board.nodes >= this.nextPoll) this.poll();
    return this.stopped;
  }

  private poll(): void {
    const { nodes } = this.board;
    this.nextPoll = nodes + NODES_PER_POLL;
    this.stopped ||= nodes >= this.lastNode || this.isOver();
  }
}
