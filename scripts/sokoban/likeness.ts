type Square = readonly [x: number, y: number, kind: string];

/** From this likeness up, two levels count as near-duplicates. */
export const TOO_ALIKE = 0.75;

const SHIFTS = [-2, -1, 0, 1, 2];

/**
 * The largest share of two levels' squares that agree (floor, box or goal), over every turn, mirror image and
 * small shift. Levels are digit rows.
 */
export function likeness(one: readonly string[], other: readonly string[]): number {
  const first = squaresOf(one);
  const grid = new Map(first.map(([x, y, kind]) => [x * 100 + y, kind]));
  let squares = squaresOf(other);
  let most = 0;
  for (let image = 0; image < 8; image++) {
    const right = Math.max(...squares.map(([x]) => x)) + 1;
    squares = squares.map(([x, y, kind]) => (image % 2 ? [y, x, kind] : [right - x, y, kind]));
    for (const across of SHIFTS) {
      for (const down of SHIFTS) {
        let agreeing = 0;
        for (const [x, y, kind] of squares) if (grid.get((x + across) * 100 + y + down) === kind) agreeing++;
        most = Math.max(most, agreeing);
      }
    }
  }
  return most / Math.max(first.length, squares.length);
}

function squaresOf(rows: readonly string[]): Square[] {
  return rows.flatMap((row, y) =>
    [...row.replace(/[5-8]/, '2')].flatMap((kind, x): Square[] =>
      '01'.includes(kind) ? [] : [[x, y, kind]],
    ),
  );
}
