import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { hintWidth, packHints } from '../kit/hints.js';
import { shorten } from '../kit/lines.js';
import type { KeyHint } from '../kit/page.js';
import { Area } from './canvas.js';
import { useColours } from './ink-colours.js';

const FOOTER_GAP = 2;

function Hint({ hint, width }: { readonly hint: KeyHint; readonly width: number }): ReactNode {
  const { accent, muted } = useColours();
  const whole = shorten(`${hint.keys} ${hint.label}`, width);
  return (
    <Area width={width} height={1} click={(x, y) => hint.click?.(x, y)}>
      <Text color={muted}>
        <Text color={accent} bold>
          {whole.slice(0, hint.keys.length)}
        </Text>
        {whole.slice(hint.keys.length)}
      </Text>
    </Area>
  );
}

interface HintsProps {
  readonly hints: readonly KeyHint[];
  readonly width: number;
}

/** The panel's keys, two to a row where they fit. */
export function KeyGrid({ hints, width }: HintsProps): ReactNode {
  return packHints(hints, width).map((row) => (
    <Box key={row[0].keys + row[0].label}>
      {row.map((hint) => (
        <Hint key={hint.keys + hint.label} hint={hint} width={Math.floor(width / row.length)} />
      ))}
    </Box>
  ));
}

/** As many of the hints as fit on one row. */
export function Footer({ hints, width }: HintsProps): ReactNode {
  let used = -FOOTER_GAP;
  const shown = hints.filter((hint) => {
    used += hintWidth(hint) + FOOTER_GAP;
    return used <= width;
  });
  return (
    <Box height={1} justifyContent="center" columnGap={FOOTER_GAP}>
      {shown.map((hint) => (
        <Hint key={hint.keys + hint.label} hint={hint} width={hintWidth(hint)} />
      ))}
    </Box>
  );
}
