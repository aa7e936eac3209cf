import type { Extent } from '../../core/editor.js';
import { clamp, type Direction, type Point, stepWithin } from '../../core/grid.js';
import { ok } from '../../core/result.js';
import { messages } from './messages.js';
import { Palette } from './palette.js';
import type { Workbench } from './workbench.js';

/** The cursor, the brush in hand, and what they do to the draft. */
export class Hand {
  readonly palette: Palette;
  /** While the pen is down, every move draws. */
  penDown = false;
  private wanted: Point;
  private stroke: object = {};

  constructor(private readonly bench: Workbench) {
    const { width, height } = this.points;
    this.palette = new Palette(bench.editor.brushes);
    this.wanted = { x: width >> 1, y: height >> 1 };
  }

  /** Always on the board, which may have shrunk under it. */
  get cursor(): Point {
    const { width, height } = this.points;
    return { x: clamp(this.wanted.x, 0, width - 1), y: clamp(this.wanted.y, 0, height - 1) };
  }

  set cursor(point: Point) {
    this.wanted = point;
    this.stroke = {};
  }

  /** The brush that drew what is under the cursor. */
  get under(): string | null {
    return this.bench.editor.brushAt(this.bench.draft, this.cursor);
  }

  /** With `drawing`, or the pen down, it paints the point left and the point reached. */
  move(direction: Direction, drawing: boolean): void {
    const { width, height } = this.points;
    const to = stepWithin(this.cursor, direction, width, height);
    if (this.bench.editor.strokes && (drawing || this.penDown)) this.drawTo(to);
    else this.cursor = to;
  }

  /** With the pen down it draws a line to the point. */
  click(point: Point): void {
    if (this.penDown) {
      this.stroke = {};
      this.drawTo(point);
    } else {
      this.cursor = point;
      this.place();
    }
  }

  /** Paints under the cursor, or takes away what the brush has painted there already. */
  place(): void {
    const { bench, cursor } = this;
    const { editor, draft } = bench;
    const { brush } = this.palette;
    const painted = brush === null ? ok(draft) : editor.paint(draft, cursor, brush);
    if (!painted.ok) bench.app.refuse(painted.error);
    else if (painted.value.cells !== draft.cells) bench.redraw(painted.value);
    else this.erase(brush ?? undefined);
  }

  erase(brush?: string): void {
    const { bench } = this;
    bench.redraw(bench.editor.erase(bench.draft, this.cursor, brush));
  }

  /** Lifts what is under the cursor, and makes it the brush. */
  grab(): void {
    const { under } = this;
    if (under === null) this.bench.app.notify(messages.nothingHere);
    else {
      this.palette.brush = under;
      this.erase(under);
    }
  }

  togglePen(): void {
    this.penDown = !this.penDown;
    this.stroke = {};
    if (this.penDown) this.dab();
  }

  private get points(): Extent {
    const { editor, draft } = this.bench;
    return editor.points?.(draft) ?? draft;
  }

  private drawTo(end: Point): void {
    const start = this.cursor;
    const steps = Math.max(Math.abs(end.x - start.x), Math.abs(end.y - start.y));
    this.dab();
    for (let step = 1; step <= steps; step++) {
      const along = (from: number, to: number): number => Math.round(from + ((to - from) * step) / steps);
      this.wanted = { x: along(start.x, end.x), y: along(start.y, end.y) };
      this.dab();
    }
  }

  /** A stroke passes over the points where its brush has no place. */
  private dab(): void {
    const { bench, cursor } = this;
    const { editor, draft } = bench;
    const { brush } = this.palette;
    const painted = brush === null ? ok(editor.erase(draft, cursor)) : editor.paint(draft, cursor, brush);
    if (painted.ok) bench.redraw(painted.value, this.stroke);
  }
}
