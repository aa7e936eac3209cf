import { type Draft, sameDraft } from '../../core/editor.js';
import type { Level } from '../../core/level.js';

/** All of a level but its board. */
export type About = Omit<Level, 'setup' | 'moves'>;

/** The place in a file that a level was read from or saved to. */
export interface Source {
  /** Absolute. */
  readonly path: string;
  /** Counted from 1. */
  readonly number: number;
  /** By which the level is known again, since the file may change meanwhile. */
  readonly position: string;
}

/** What the editor holds, and what undo brings back. */
export interface Work {
  readonly draft: Draft;
  readonly about: About;
}

/** Work to open the editor on. */
export interface Subject extends Work {
  readonly source?: Source;
}

/** Tags that a change to the board makes untrue. */
const ABOUT_THE_BOARD = /^(?:par(?:-.*)?|win-in|result|difficulty|seed|algorithm)$/;
const OTHER_TITLES = /^(?:title-.*|pinyin)$/;
const SHELF = /^collection/;

const MOST_UNDONE = 1000;

function withoutTags(about: About, names: RegExp): About {
  const tags = Object.entries(about.tags ?? {}).filter(([name]) => !names.test(name));
  return { ...about, tags: Object.fromEntries(tags) };
}

function ofAnotherBoard({ solution: _, ...about }: About): About {
  return withoutTags(about, ABOUT_THE_BOARD);
}

/** What is still true of the level after `ply` moves. */
export function aboutOf({ title, tags, solution, notes }: Level, ply: number): About {
  const about = withoutTags(
    { title, tags, solution, notes: notes?.[0] ? { 0: notes[0] } : undefined },
    SHELF,
  );
  return ply > 0 ? ofAnotherBoard(about) : about;
}

export function redrawn(work: Work, draft: Draft): Work {
  return sameDraft(work.draft, draft) ? work : { draft, about: ofAnotherBoard(work.about) };
}

export function retitled({ draft, about }: Work, title: string): Work {
  return { draft, about: { ...withoutTags(about, OTHER_TITLES), title } };
}

export function signed({ draft, about }: Work, author: string): Work {
  const unsigned = withoutTags(about, /^author$/);
  return { draft, about: author ? { ...unsigned, tags: { author, ...unsigned.tags } } : unsigned };
}

/** The work as it is, as it was, and as it was before an undo. */
export class History {
  private readonly steps: Work[];
  private at = 0;
  /** The gesture that made the latest step, and may still add to it. */
  private gesture: object | undefined;

  constructor(first: Work) {
    this.steps = [first];
  }

  get work(): Work {
    return this.steps[this.at];
  }

  /** Changes made in one gesture, such as a stroke, are undone together. */
  record(work: Work, gesture?: object): void {
    if (work === this.work) return;
    const continues = gesture !== undefined && gesture === this.gesture;
    this.steps.length = continues ? this.at : this.at + 1;
    this.steps.push(work);
    if (this.steps.length > MOST_UNDONE + 1) this.steps.shift();
    this.at = this.steps.length - 1;
    this.gesture = gesture;
  }

  /** False if there is no step that way. */
  travel(step: number): boolean {
    if (!this.steps[this.at + step]) return false;
    this.at += step;
    this.gesture = undefined;
    return true;
  }
}
