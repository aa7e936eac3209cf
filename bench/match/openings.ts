import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const USUAL: Readonly<Record<string, string>> = { gomoku: 'gomoku.json', xiangqi: 'xiangqi.txt' };

/** A JSON array of move lists, or text with one opening a line and `#` comments. By default the game's own. */
export function readOpenings(game: string, path?: string): string[][] {
  const file = path ?? fileURLToPath(new URL(`../openings/${USUAL[game]}`, import.meta.url));
  const text = readFileSync(file, 'utf8').trim();
  if (text.startsWith('[')) return JSON.parse(text);
  const lines = text.split('\n').map((line) => line.split('#')[0].trim());
  return lines.filter(Boolean).map((line) => line.split(/\s+/));
}
