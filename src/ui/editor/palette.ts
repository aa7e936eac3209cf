import type { Brush } from '../../core/editor.js';
import type { Text } from '../../core/text.js';
import { textWidth } from '../../terminal/cells.js';
import type { App } from '../app.js';
import type { Line, Span } from '../kit/lines.js';
import { messages } from './messages.js';

const ERASER: Brush = { id: '', label: messages.eraser };

/** The brushes and the eraser, a row for each label with its variants side by side. */
export class Palette {
  private current: Brush;
  private readonly all: readonly Brush[];
  private readonly rows: readonly (readonly Brush[])[];

  constructor(brushes: readonly Brush[]) {
    this.all = [...brushes, ERASER];
    this.rows = [...new Set(this.all.map(({ label }) => label))].map((label) =>
      this.all.filter((brush) => brush.label === label),
    );
    this.current = brushes[0];
  }

  /** Null for the eraser. */
  get brush(): string | null {
    return this.current === ERASER ? null : this.current.id;
  }

  set brush(id: string | null) {
    this.current = this.find(id);
  }

  nameOf(id: string | null): Text {
    const { label, variant } = this.find(id);
    return variant ? messages.variantOf(label, variant) : label;
  }

  step(step: number): void {
    const { all } = this;
    this.current = all[(all.indexOf(this.current) + step + all.length) % all.length];
  }

  /** A row's digit chooses it, and pressed again its next variant. False if the key is no row's. */
  press(key: string): boolean {
    const row = this.rows.find((each) => this.keyOf(each) === key);
    if (!row) return false;
    const at = row.indexOf(this.current);
    const alike = row.find(({ variant }) => variant?.en === this.current.variant?.en);
    this.current = at >= 0 ? row[(at + 1) % row.length] : (alike ?? row[0]);
    return true;
  }

  lines(app: App, width: number): Line[] {
    return this.rows.map((row) => {
      const chosen = row.includes(this.current);
      const variants = row.flatMap((brush): Span[] => {
        const own = brush === this.current;
        const style = own
          ? ({ tone: 'accent', bold: true, inverse: true } as const)
          : ({ tone: 'muted' } as const);
        return brush.variant ? [{ text: ` ${app.t(brush.variant)} `, ...style }] : [];
      });
      const click = (x: number): void => {
        let start = width;
        const hit = variants.findLastIndex(({ text }) => {
          start -= textWidth(text);
          return x >= start;
        });
        if (hit >= 0) this.current = row[hit];
        else this.press(this.keyOf(row));
      };
      const left: Span[] = [
        { text: `${this.keyOf(row)}${chosen ? '▸' : ' '}`, tone: 'accent', bold: true },
        { text: app.t(row[0].label), tone: chosen ? 'accent' : 'text', bold: chosen },
      ];
      return { left, right: variants, click };
    });
  }

  private find(id: string | null): Brush {
    return this.all.find((brush) => brush.id === id) ?? ERASER;
  }

  private keyOf(row: readonly Brush[]): string {
    return `${(this.rows.indexOf(row) + 1) % this.rows.length}`;
  }
}
