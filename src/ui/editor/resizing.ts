import { type Draft, type Extent, readSize, resized, sizeObjection } from '../../core/editor.js';
import { type Direction, OFFSET, type Point } from '../../core/grid.js';
import type { Problem } from '../../core/result.js';
import { Prompt } from '../kit/dialogs.js';
import { messages } from './messages.js';
import type { Workbench } from './workbench.js';

/** Moves the board's edges. What an edge passes over comes back with it, and one undo takes it all back. */
export class Resizing {
  private readonly original: Draft;
  private frame: Point & Extent;

  constructor(private readonly bench: Workbench) {
    this.original = bench.draft;
    this.frame = { x: 0, y: 0, width: bench.draft.width, height: bench.draft.height };
  }

  /** Moves the right or the bottom edge, or else the left or the top one. */
  move(direction: Direction, nearEdge: boolean): void {
    const { bench, frame, original } = this;
    const { editor } = bench;
    const { sizing } = editor;
    const by = OFFSET[direction];
    const [dx, dy] = sizing?.square ? [by.x + by.y, by.x + by.y] : [by.x, by.y];
    const next =
      nearEdge && !sizing?.square
        ? { x: frame.x + dx, y: frame.y + dy, width: frame.width - dx, height: frame.height - dy }
        : { ...frame, width: frame.width + dx, height: frame.height + dy };
    const objection = sizeObjection(editor, next);
    if (objection) bench.app.notify(objection, 'bad');
    else if (sizing) {
      this.frame = next;
      bench.redraw(sizing.square ? resized(editor, original, next) : sizing.reframe(original, next), this);
    }
  }
}

/** `typed` is what the designer has begun with. */
export function askSize(bench: Workbench, typed: string): void {
  const { app, editor } = bench;
  const submit = (answer: string): Problem | undefined => {
    const size = readSize(editor, answer);
    if (!size.ok) return size.error;
    bench.redraw(resized(editor, bench.draft, size.value));
    return undefined;
  };
  const help = editor.sizing?.square ? messages.squareHelp : messages.sizeHelp;
  app.push(new Prompt(app, { title: messages.size, help, initial: typed, submit }));
}
