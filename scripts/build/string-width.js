// Stands in for string-width throughout the bundle. That package takes longer to load than Node takes to start
// (Intl.Segmenter and Unicode property tables), so it is loaded only for text that needs it.

/** Letters, punctuation, arrows, box drawing and shapes that fill one column and never join their neighbours. */
const NARROW = String.raw`\x20-\x7e\xa0-\xac\xae-\u02ff\u2010-\u2027\u2030-\u205e\u2190-\u22ff\u2500-\u25fc`;
/** Chinese characters and their punctuation. */
const WIDE = String.raw`\u3000-\u3029\u4e00-\u9fff\uff01-\uff60`;

const SIMPLE = new RegExp(`^[${NARROW}${WIDE}]*$`);
const FIRST_WIDE = 0x3000;
/** Colour sequences and line feeds. */
const UNSEEN = new RegExp(`${String.fromCharCode(0x1b)}\\[[\\d;]*m|\\n`, 'g');

export default function stringWidth(text, options) {
  const plain = typeof text === 'string' && !options ? text.replace(UNSEEN, '') : null;
  if (plain === null || !SIMPLE.test(plain)) return require('string-width').default(text, options);
  let width = plain.length;
  for (let at = 0; at < plain.length; at++) if (plain.charCodeAt(at) >= FIRST_WIDE) width++;
  return width;
}
