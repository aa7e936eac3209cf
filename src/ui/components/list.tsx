import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { textWidth } from '../../terminal/cells.js';
import { shorten } from '../kit/lines.js';
import type { List, Row } from '../kit/page.js';
import { Area } from './canvas.js';
import { useColours } from './ink-colours.js';

const MARKER_WIDTH = 2;
/** The cells at each end of a setting's value that step it: an arrow and the space beside it. */
const ARROW_WIDTH = 2;

export function ListBox({ list: { rows, width, thumb } }: { readonly list: List }): ReactNode {
  const { muted } = useColours();
  const bar = rows.map((_, row) => (thumb && row >= thumb[0] && row <= thumb[1] ? '┃' : '│'));
  return (
    <Box width={width} flexShrink={0}>
      <Box flexDirection="column" flexGrow={1}>
        {rows.map((row, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a row is a place on the screen, and has no state
          <ListRow key={index} row={row} width={thumb ? width - 1 : width} />
        ))}
      </Box>
      {thumb && <Text color={muted}>{bar.join('\n')}</Text>}
    </Box>
  );
}

function ListRow({ row, width }: { readonly row: Row; readonly width: number }): ReactNode {
  const { accent, muted, text } = useColours();
  const room = width - MARKER_WIDTH - 1;
  const valueRoom = Math.max(room >> 1, room - textWidth(row.label) - 1);
  const value =
    row.kind === 'setting'
      ? `‹ ${shorten(row.value, valueRoom - 2 * ARROW_WIDTH)} ›`
      : shorten(row.value, valueRoom);
  const label = shorten(row.label, room - textWidth(value) - (value ? 1 : 0));
  const gap = ' '.repeat(Math.max(0, room - textWidth(label) - textWidth(value)));
  const valueStart = width - 1 - textWidth(value);
  const stepAt = (x: number): number => {
    if (row.kind !== 'setting' || x < valueStart - 1) return 0;
    return x < valueStart + ARROW_WIDTH ? -1 : 1;
  };
  return (
    <Area height={1} width={width} click={(x) => row.click(stepAt(x))}>
      {row.selected ? (
        <Text color={accent} inverse bold>{`▸ ${label}${gap}${value} `}</Text>
      ) : (
        <Text color={row.kind === 'heading' ? accent : text}>
          {`  ${label}${gap}`}
          <Text color={row.kind === 'setting' ? text : muted}>{value}</Text>
        </Text>
      )}
    </Area>
  );
}
