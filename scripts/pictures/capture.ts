// Usage: tmux capture-pane -e -p -N | npx tsx scripts/pictures/capture.ts picture.png
import { readFileSync } from 'node:fs';
import { stripVTControlCharacters } from 'node:util';
import xterm from '@xterm/headless';
import { textWidth } from '../../src/terminal/cells.js';
import { cellsOf, renderPng } from './render.js';

const [path = 'picture.png'] = process.argv.slice(2);
const lines = readFileSync(0, 'utf8').replace(/\n$/, '').split('\n');
const cols = Math.max(2, ...lines.map((line) => textWidth(stripVTControlCharacters(line))));
const terminal = new xterm.Terminal({ cols, rows: lines.length, allowProposedApi: true });
terminal.write(lines.join('\r\n'), () => renderPng(cellsOf(terminal), path));
