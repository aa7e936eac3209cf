// The baseline: a Gomoku board as one would first write it in Ink, with a <Text> for each point.
import { Box, type Key, render, Text, useInput } from 'ink';
import { type ReactNode, useReducer } from 'react';

const SIZE = 15;
const LINES = Array.from({ length: SIZE }, (_, index) => index);
const STONE_COLOURS = ['#1a1a1e', '#fcfaf4'];

interface Game {
  readonly x: number;
  readonly y: number;
  readonly stones: readonly number[];
}

function pressed({ x, y, stones }: Game, key: Key): Game {
  if (key.return) return { x, y, stones: [...stones, y * SIZE + x] };
  const moved = (from: number, less: boolean, more: boolean): number =>
    (from - Number(less) + Number(more) + SIZE) % SIZE;
  return { x: moved(x, key.leftArrow, key.rightArrow), y: moved(y, key.upArrow, key.downArrow), stones };
}

function Board(): ReactNode {
  const [{ x, y, stones }, press] = useReducer(pressed, { x: 7, y: 7, stones: [] });
  useInput((_, key) => press(key));
  return (
    <Box flexDirection="column">
      {LINES.map((row) => (
        <Text key={row} backgroundColor="#d6a966">
          {LINES.map((column) => {
            const ply = stones.indexOf(row * SIZE + column);
            const colour = ply < 0 ? '#86612f' : STONE_COLOURS[ply % 2];
            return (
              <Text key={column} color={colour} inverse={column === x && row === y}>
                {ply < 0 ? '┼─' : '●─'}
              </Text>
            );
          })}
        </Text>
      ))}
      <Text>{stones.length % 2 ? 'White' : 'Black'} to move</Text>
    </Box>
  );
}

// Without a limit on frames, keys need not wait for one.
render(<Board />, { maxFps: 1000 });
