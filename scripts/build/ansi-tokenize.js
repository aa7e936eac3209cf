// Ink writes a frame by comparing the styles of each cell with the last one's, which is most of a frame's cost.
// This joins each run of like cells first.
import { styledCharsToString as writeRuns } from '@alcalzone/ansi-tokenize';

export * from '@alcalzone/ansi-tokenize';

export function styledCharsToString(characters) {
  const runs = [];
  let last;
  for (const { value, styles } of characters) {
    if (
      last?.styles.length === styles.length &&
      styles.every(({ code }, at) => code === last.styles[at].code)
    ) {
      last.value += value;
    } else {
      last = { value, styles };
      runs.push(last);
    }
  }
  return writeRuns(runs);
}
