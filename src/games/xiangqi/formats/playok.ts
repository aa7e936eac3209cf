/** The WXF file that PlayOK writes: `NAME value` headers, then the moves between `START{` and `}END`. */

export const WXF_START = /^[ \t]*START ?\{/im;

const HEADER =
  /^\s*(FORMAT|GAME|RED|BLACK|RESULT|DATE|EVENT|SITE|ROUND|TITLE|AUTHOR|OPENING|FEN)\s+(\S.*)$/is;

function asTag(line: string): string {
  const [, name, value] = HEADER.exec(line) ?? [];
  // A rating or a time control follows the semicolon.
  return name ? `[${name} ${JSON.stringify(value.split(';', 1)[0].trim())}]` : line;
}

/** The same games as PGN, with every move on its own line and column. */
export function wxfAsPgn(text: string): string {
  const lines = text.split('\n');
  let start = -1;
  for (const [index, line] of lines.entries()) {
    if (WXF_START.test(line)) {
      start = index;
      // The brace stays until the end is found, so that a record without one is reported.
      lines[index] = line.replace(/START/i, '     ');
    } else lines[index] = asTag(line);
    if (start < 0 || !/\} ?END/i.test(line)) continue;
    lines[index] = lines[index].replace(/\} ?END/i, ' *');
    lines[start] = lines[start].replace('{', ' ');
    start = -1;
  }
  return lines.join('\n');
}
