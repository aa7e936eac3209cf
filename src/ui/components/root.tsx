import { Box, Text } from 'ink';
import { Component, type ReactNode } from 'react';
import { textWidth } from '../../terminal/cells.js';
import { shorten } from '../kit/lines.js';
import { type Body, CHROME_ROWS, type Dialog, dialogSize, type View } from '../kit/page.js';
import { Area, Canvas } from './canvas.js';
import { CurrentLook, useColours } from './ink-colours.js';
import { Footer, KeyGrid } from './key-hints.js';
import { ListBox } from './list.js';

/** The page, and under it the dialog, which the display lifts into place: Ink misplaces overlapped wide text. */
export function Root({ view }: { readonly view: View }): ReactNode {
  const { size, page, dialog } = view;
  return (
    <CurrentLook value={view.look}>
      <Box flexDirection="column" width={size.width}>
        <Title brand={view.brand} title={page.title} width={size.width} />
        <Box height={size.height - CHROME_ROWS} flexShrink={0} justifyContent="center" alignItems="center">
          <PageBody body={page.body} />
        </Box>
        <Area height={1} paint={(room) => view.status(room)} />
        <Footer hints={page.footer} width={size.width} />
        {dialog && <DialogBox dialog={dialog} />}
      </Box>
    </CurrentLook>
  );
}

function Title({ brand, title, width }: { brand: string; title: string; width: number }): ReactNode {
  const { seal, onSeal } = useColours();
  return (
    <Box height={1} flexShrink={0}>
      <Text bold>
        <Text color={onSeal} backgroundColor={seal}>{` ${brand} `}</Text>
        {` ${shorten(title, width - textWidth(brand) - 3)}`}
      </Text>
    </Box>
  );
}

function PageBody({ body }: { readonly body: Body }): ReactNode {
  if (body.kind === 'text') return <Canvas pane={body.text} />;
  if (body.kind === 'list') {
    return (
      <Box columnGap={2} alignItems="center">
        <Box flexDirection="column" flexShrink={0}>
          {body.banner && <Canvas pane={body.banner} />}
          <ListBox list={body.list} />
        </Box>
        {body.side && <Canvas pane={body.side} />}
      </Box>
    );
  }
  return (
    <Box columnGap={1} alignItems="center">
      <Canvas pane={body.board} />
      {body.panel && (
        <Box flexDirection="column" flexShrink={0} marginRight={1}>
          <Canvas pane={body.panel} />
          <KeyGrid hints={body.keys} width={body.panel.width} />
        </Box>
      )}
    </Box>
  );
}

function DialogBox({ dialog }: { readonly dialog: Dialog }): ReactNode {
  const { accent } = useColours();
  const { width, height } = dialogSize(dialog);
  const title = dialog.title && ` ${shorten(dialog.title, width - 6)} `;
  return (
    <Box flexDirection="column" width={width} height={height} flexShrink={0}>
      <Text color={accent}>
        ╭─<Text bold>{title}</Text>
        {`${'─'.repeat(Math.max(0, width - 3 - textWidth(title)))}╮`}
      </Text>
      <Box
        flexDirection="column"
        rowGap={1}
        paddingX={1}
        borderStyle="round"
        borderTop={false}
        borderColor={accent}
      >
        {dialog.text && <Canvas pane={dialog.text} />}
        {dialog.list && <ListBox list={dialog.list} />}
      </Box>
    </Box>
  );
}

interface GuardProps {
  readonly onError: (error: unknown) => void;
  readonly children: ReactNode;
}

/** Hands a rendering bug to the caller. Ink's own boundary would draw a stack trace and unmount. */
export class Guard extends Component<GuardProps, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override componentDidCatch(error: unknown): void {
    this.props.onError(error);
  }

  override render(): ReactNode {
    return this.state.failed ? null : this.props.children;
  }
}
