import { isDecision } from '../../core/decisions.js';
import type { GameModule } from '../../core/module.js';
import type { Session } from '../../core/session.js';
import { type Size, textWidth } from '../../terminal/cells.js';
import type { App } from '../app.js';
import { type Line, type Span, section, shorten } from '../kit/lines.js';
import { messages } from './messages.js';

const NUMBER_WIDTH = 5;
const LETTERS_PER_GROUP = 5;

/** The notation that the player reads moves in. */
export function notationOf(app: App, { rules: { notations } }: GameModule): string | undefined {
  if (!notations) return undefined;
  const usual = app.look.language === 'zh' && notations.includes('chinese') ? 'chinese' : notations[0];
  return app.settings.oneOf('notation', notations, usual);
}

/** A move that is legal in the session's position, or a line of them, as the player reads it. */
export function written(app: App, module: GameModule, state: unknown, moves: readonly string[]): string[] {
  const { rules } = module;
  const notation = notationOf(app, module);
  const texts: string[] = [];
  let from = state;
  for (const move of moves) {
    const played = rules.play(from, move);
    if (!played.ok) break;
    const named = notation && !isDecision(move) ? rules.notate?.(from, move, notation) : undefined;
    texts.push(spoken(app, named ?? played.value.move));
    from = played.value.state;
  }
  return texts;
}

/** A decision in the player's language, and any other move as it is. */
function spoken(app: App, move: string): string {
  const [word] = move.split(':', 1);
  return Object.hasOwn(messages.decisions, word) ? app.t(messages.decisions[word]) : move;
}

/** The rows of the line around the current move, under a heading. Undone moves show faintly. */
export function moveList(
  app: App,
  module: GameModule,
  session: Session,
  { width, height }: Size,
  seek?: (ply: number) => void,
): Line[] {
  if (height < 2) return [];
  const joined = module.moveSeparator === '';
  const columns = joined
    ? Math.floor((width - NUMBER_WIDTH + 1) / (LETTERS_PER_GROUP + 1)) * LETTERS_PER_GROUP
    : 2;
  const cellWidth = joined ? 1 : Math.floor((width - NUMBER_WIDTH) / columns);
  const rows = height - 1;
  const currentRow = Math.floor(Math.max(0, session.ply - 1) / columns);
  // It turns by half a page, since scrolling a row at a time would redraw every row for every move.
  const turn = Math.max(1, rows >> 1);
  const firstRow = Math.max(0, Math.ceil((currentRow - rows + 1) / turn) * turn);
  const notation = notationOf(app, module);
  const lines: Line[] = [section(app.t(messages.moveList))];
  for (let row = firstRow; row < firstRow + rows && row * columns < session.length; row++) {
    const first = row * columns + 1;
    const number = `${module.rules.sides ? row + 1 : first}`;
    const left: Span[] = [{ text: `${number.padStart(NUMBER_WIDTH - 1)} `, tone: 'muted' }];
    for (let ply = first; ply < first + columns && ply <= session.length; ply++) {
      const move = joined
        ? session.moveAt(ply)
        : shorten(spoken(app, session.moveAt(ply, notation)), cellWidth - 1);
      const gap = joined ? Number((ply - first + 1) % LETTERS_PER_GROUP === 0) : cellWidth - textWidth(move);
      const marked = ply === session.ply && ply < session.length;
      left.push(
        { text: move, tone: ply > session.ply ? 'muted' : 'text', inverse: marked },
        { text: ' '.repeat(gap) },
      );
    }
    const columnAt = (x: number): number =>
      joined ? x - Math.floor(x / (LETTERS_PER_GROUP + 1)) : Math.floor(x / cellWidth);
    lines.push({
      left,
      click: (x) => seek?.(first + Math.min(columns - 1, columnAt(Math.max(0, x - NUMBER_WIDTH)))),
    });
  }
  return lines;
}
