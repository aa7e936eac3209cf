import type { GameModule } from '../../core/module.js';
import { textWidth } from '../../terminal/cells.js';
import type { App } from '../app.js';
import { BLANK, type Line, paragraph, type Span, section } from '../kit/lines.js';
import type { KeyHint } from '../kit/page.js';
import type { Screen } from '../kit/screen.js';
import { TextScreen } from '../kit/text-screen.js';
import { messages as common } from '../messages.js';
import { messages } from './messages.js';

const KEY_WIDTH = 11;
const COLUMN_WIDTH = 36;

/** A game's rules, and the keys of the screen that asked for them. */
export function helpScreen(app: App, module: GameModule, hints: readonly KeyHint[]): Screen {
  const title = {
    en: `${module.name.en} · ${messages.rules.en}`,
    zh: `${module.name.zh} · ${messages.rules.zh}`,
  };
  return new TextScreen(app, title, (width) => [
    ...module.help.flatMap((text) => [...paragraph(app.t(text), width), BLANK]),
    section(app.t(common.keys)),
    ...keyTable(hints, Math.max(1, Math.floor(width / COLUMN_WIDTH))),
    ...(hints.length > 0 ? [BLANK] : []),
    ...paragraph(app.t(messages.everywhere), width, 'muted'),
  ]);
}

function keyTable(hints: readonly KeyHint[], columns: number): Line[] {
  const rows = Math.ceil(hints.length / columns);
  const cell = ({ keys, label }: KeyHint): Span[] => {
    const named = `${' '.repeat(Math.max(0, KEY_WIDTH - textWidth(keys)))}${keys} `;
    const gap = Math.max(0, COLUMN_WIDTH - textWidth(named + label));
    return [
      { text: named, tone: 'accent', bold: true },
      { text: columns > 1 ? label + ' '.repeat(gap) : label },
    ];
  };
  return Array.from({ length: rows }, (_, row) => ({
    left: hints.filter((_, index) => index % rows === row).flatMap(cell),
  }));
}
