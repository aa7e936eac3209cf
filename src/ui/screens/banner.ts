import type { Size } from '../../terminal/cells.js';
import type { App } from '../app.js';
import { BLANK, centred, type Line, linesPane, plain } from '../kit/lines.js';
import type { Pane } from '../kit/page.js';
import { messages as common } from '../messages.js';
import { messages } from './messages.js';

const WORDMARK = [
  '▄▀▀▄ ▀█▀ ▄▀▀▀ █  █ ▄▀▀▄ █▄ █',
  '█ ▄█  █  █ ▀█ █  █ █▀▀█ █ ▀█',
  ' ▀▀▀▄▀▀▀  ▀▀▀  ▀▀  ▀  ▀ ▀  ▀',
];

/** The name above the launcher's menu, as large as the spare rows allow. */
export function banner(app: App, spare: Size): Pane | null {
  const chinese = app.look.ascii && app.look.language === 'en' ? '' : `${common.brand.zh} · `;
  const tagline = plain(chinese + app.t(messages.tagline), 'muted');
  const name = app.look.ascii
    ? [plain('Q I G U A N', 'accent', true)]
    : WORDMARK.map((row) => plain(row, 'accent'));
  const lines: Line[] = [...name, tagline, BLANK].map(centred);
  const height = Math.min(lines.length, spare.height);
  return height < name.length ? null : linesPane(lines, { width: spare.width, height }, app.look);
}
