import type { Word } from './record.js';

const KINDS = ['tag', 'badTag', 'comment', 'remark', 'open', 'close', 'word'] as const;

export interface Token extends Required<Word> {
  readonly kind: (typeof KINDS)[number];
}

/** One group for each of `KINDS`. A comment stops at the next game's header, which a lost `}` must not swallow. */
const TOKEN = new RegExp(
  [
    /(\[\s{0,9}\w{1,64}\s{0,9}["“][^\n]*?(?<!(?<!\\)\\)["”]\s{0,9}\])/,
    /(\[[^\n]*)/,
    /(\{[\s\S]*?(?:\}|(?=\n\[(?:Event|Game) ")|$))/,
    /((?:;|\/\/|(?<![^\n])%)[^\n]*)/,
    /([(（])/,
    /([)）])/,
    /([^\s,，;()（）{[]+)/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gi',
);

/** `text` has line feeds alone for line ends. */
export function* tokenise(text: string): Generator<Token> {
  let line = 1;
  let lineStart = 0;
  let lineEnd = text.indexOf('\n');
  for (const match of text.matchAll(TOKEN)) {
    for (; lineEnd >= 0 && lineEnd < match.index; lineEnd = text.indexOf('\n', lineStart)) {
      line++;
      lineStart = lineEnd + 1;
    }
    const kind = KINDS[match.indexOf(match[0], 1) - 1];
    yield { kind, text: match[0], line, column: match.index - lineStart + 1 };
  }
}

export function splitTag({ text }: Token): { name: string; value: string } {
  const name = /\w+/.exec(text)?.[0] ?? '';
  const value = text
    .slice(text.search(/["“]/) + 1, -1)
    .trimEnd()
    .slice(0, -1);
  return { name: name.toLowerCase().replaceAll('_', '-'), value: value.replace(/\\(["\\])/g, '$1') };
}

/** A word of movetext taken apart: `12.炮二平五!` has a number, one move and a mark. */
interface Movetext {
  readonly number: number | null;
  readonly moves: readonly string[];
  readonly marked: boolean;
}

/** `25.6` is a soldier's move in WXF, and not move 25. */
const NUMBER = /^(?![1-5][1-9]\.[1-9]$)(\d+)(?:[.、。]+|$)|^\.{2,}/;
const MARK = /(?:[!?]{1,3}|^\$\d+)$/;
const CHINESE_MOVE = /[^进進退平]{2,3}[进進退平]./g;

export function splitMovetext(word: string): Movetext {
  const plain = word.normalize('NFKC');
  const [prefix = '', number] = NUMBER.exec(plain) ?? [];
  const rest = plain.slice(prefix.length);
  const move = rest.replace(MARK, '').replace(/(?<=\d)[+#]{1,2}$/, '');
  const runTogether = move.match(CHINESE_MOVE) ?? [];
  const moves = runTogether.join('') === move ? runTogether : [move];
  return { number: number ? Number(number) : null, moves, marked: MARK.test(rest) };
}
