import type { Size } from '../../terminal/cells.js';
import type { App } from '../app.js';
import { centred, linesPane, paragraph } from '../kit/lines.js';
import type { Page } from '../kit/page.js';
import { messages } from '../messages.js';

const LEAST: Size = { width: 36, height: 12 };

/** The size that the terminal must grow to, or null if it is large enough. */
export function sizeNeeded(app: App): Size | null {
  const page = app.topPage?.minimum?.() ?? LEAST;
  const needed = { width: Math.max(page.width, LEAST.width), height: Math.max(page.height, LEAST.height) };
  const { width, height } = app.size;
  return width < needed.width || height < needed.height ? needed : null;
}

export function tooSmallPage(app: App, needed: Size): Page {
  const { width, height } = app.room;
  const written = (size: Size): string => `${size.width}×${size.height}`;
  const lines = [
    ...paragraph(app.t(messages.tooSmall), width, 'accent', true),
    ...paragraph(app.t(messages.sizeNeeded(written(needed), written(app.size))), width),
  ].map(centred);
  const size = { width, height: Math.max(0, Math.min(height, lines.length)) };
  return {
    title: '',
    body: { kind: 'text', text: linesPane(lines, size, app.look) },
    footer: [{ keys: 'q', label: app.t(messages.quit) }],
  };
}
