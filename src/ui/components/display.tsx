import { EventEmitter } from 'node:events';
import chalk from 'chalk';
import { type Instance, render } from 'ink';
import { clamp, type Point } from '../../core/grid.js';
import { toAscii } from '../../terminal/ascii.js';
import { Cells, type Rect, type Size } from '../../terminal/cells.js';
import { readFrame } from '../../terminal/frame.js';
import { type Dialog, dialogSize, refresh, type View } from '../kit/page.js';
import { chrome } from '../look.js';
import { placeOf, type Region, Regions } from './canvas.js';
import { Guard, Root } from './root.js';

// Ink styles through the process-wide chalk. Each player's colours are reduced later, in the screen diff.
chalk.level = 3;

/** Stands in for Ink's streams, and keeps the last whole frame. */
class FrameSink extends EventEmitter {
  columns = 80;
  frame = '';

  write(text: string): boolean {
    this.frame = text;
    return true;
  }
}

interface Layout {
  readonly view: View;
  /** Ink's frame: the page, and the dialog under it. */
  readonly frame: Cells;
  readonly regions: readonly { readonly region: Region; readonly place: Rect }[];
  /** Where the dialog goes on the page. */
  readonly dialog: Rect | null;
}

/** Turns views into cells: Ink lays out and draws the text, and the canvases are painted over its frame. */
export class Display {
  private readonly sink = new FrameSink();
  private readonly regions = new Set<Region>();
  private ink: Instance | null = null;
  private layout: Layout | null = null;

  constructor(private readonly onError: (error: unknown) => void) {}

  draw(view: View): Cells {
    const { frame, regions, dialog } = this.layOut(view);
    const { width, height } = view.size;
    const screen = new Cells(width, height);
    const paint = (inDialog: boolean, shift: Point): void => {
      for (const { region, place } of regions) {
        if (!region.paint || place.y >= height !== inDialog) continue;
        screen.paste(region.paint(place), place.x + shift.x, place.y + shift.y);
      }
    };
    screen.paste(frame, 0, 0);
    paint(false, { x: 0, y: 0 });
    if (dialog) {
      screen.paste(frame, dialog.x, dialog.y, { ...dialog, x: 0, y: height });
      paint(true, { x: dialog.x, y: dialog.y - height });
    }
    if (view.look.ascii) toAscii(screen);
    return screen;
  }

  /** False if the click fell outside a `modal` dialog. */
  click(view: View, at: Point, modal: boolean): boolean {
    const { regions, dialog } = this.layOut(view);
    const inDialog = dialog && covers(dialog, at);
    if (modal && !inDialog) return false;
    const point = inDialog ? { x: at.x - dialog.x, y: at.y - dialog.y + view.size.height } : at;
    if (!inDialog && at.y >= view.size.height) return true;
    const hit = regions.find(({ region, place }) => region.click && covers(place, point));
    hit?.region.click?.(point.x - hit.place.x, point.y - hit.place.y);
    return true;
  }

  close(): void {
    this.ink?.unmount();
  }

  private layOut(view: View): Layout {
    if (this.layout && refresh(this.layout.view, view)) return this.layout;
    const { width, height } = view.size;
    this.sink.columns = width;
    this.renderInk(view);
    const dialog = view.dialog && placeDialog(view.dialog, view.size);
    const { text, page } = chrome(view.look);
    const whole = { width, height: height + (dialog?.height ?? 0) };
    const frame = readFrame(this.sink.frame, whole, { fg: text, bg: page });
    const regions = [...this.regions].map((region) => ({ region, place: placeOf(region.node) }));
    this.layout = { view, frame, regions, dialog };
    return this.layout;
  }

  private renderInk(view: View): void {
    const tree = (
      <Guard onError={this.onError}>
        <Regions value={this.regions}>
          <Root view={view} />
        </Regions>
      </Guard>
    );
    if (this.ink) {
      this.ink.rerender(tree);
      return;
    }
    const stream = this.sink as unknown as NodeJS.WriteStream & NodeJS.ReadStream;
    // `debug` makes Ink hand over each whole frame at once, and keep drawing when CI is set.
    const streams = { stdout: stream, stdin: stream, stderr: stream };
    const options = { debug: true, patchConsole: false, exitOnCtrlC: false, isScreenReaderEnabled: false };
    this.ink = render(tree, { ...streams, ...options });
  }
}

function placeDialog(dialog: Dialog, screen: Size): Rect {
  const { width, height } = dialogSize(dialog);
  const x = dialog.corner ? dialog.corner.right - width : (screen.width - width) >> 1;
  const y = dialog.corner ? dialog.corner.bottom - height : (screen.height - height) >> 1;
  return { x: clamp(x, 0, screen.width - width), y: clamp(y, 0, screen.height - height), width, height };
}

function covers({ x, y, width, height }: Rect, point: Point): boolean {
  return point.x >= x && point.x < x + width && point.y >= y && point.y < y + height;
}
