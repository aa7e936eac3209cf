import {
  cellAt,
  type Draft,
  drawn,
  type Editor,
  type Extent,
  type Flaw,
  flawOf,
  framed,
  rowsOfDraft,
  withCell,
} from '../../core/editor.js';
import type { Setup } from '../../core/game.js';
import { type Direction, indexOf, type Point } from '../../core/grid.js';
import { ok } from '../../core/result.js';
import {
  digitRows,
  FACINGS,
  MAX_SIDE,
  onEdge,
  outdoorsOf,
  readXsb,
  writePosition,
  xsbRows,
} from './board.js';
import { messages } from './editor-messages.js';
import { FLOOR, GOAL, OUTSIDE, type SokobanControl, type SokobanState, WALL } from './state.js';

/** Cells are XSB characters. Each thing that can stand on the floor, off a goal and on one. */
const STANDING = { nothing: ' .', box: '$*', keeper: '@+' } as const;
type Standing = keyof typeof STANDING;

function standingOn(cell: string): Standing {
  return STANDING.box.includes(cell) ? 'box' : STANDING.keeper.includes(cell) ? 'keeper' : 'nothing';
}

function isGoal(cell: string): boolean {
  return '.*+'.includes(cell);
}

function cellOf(standing: Standing, onGoal: boolean): string {
  return STANDING[standing][Number(onGoal)];
}

function paint(draft: Draft, at: Point, brush: string): Draft {
  const cell = cellAt(draft, at);
  if (brush === 'wall') return withCell(draft, at, '#');
  if (brush === 'goal') return withCell(draft, at, cellOf(standingOn(cell), true));
  if (brush === 'box') return withCell(draft, at, cellOf('box', isGoal(cell)));
  const cells = draft.cells.replace(/[@+]/g, (keeper) => cellOf('nothing', isGoal(keeper)));
  return withCell({ ...draft, cells }, at, cellOf('keeper', isGoal(cell)));
}

function erase(draft: Draft, at: Point, brush?: string): Draft {
  const cell = cellAt(draft, at);
  if (brush === 'goal') return withCell(draft, at, cellOf(standingOn(cell), false));
  return withCell(draft, at, cellOf('nothing', brush !== undefined && isGoal(cell)));
}

function walledIn(draft: Draft): Draft {
  return drawn(draft, draft.options, (at) =>
    onEdge(draft, indexOf(at, draft.width)) ? '#' : cellAt(draft, at),
  );
}

/** A wall all round the edge stays at the edge. */
function reframe(draft: Draft, frame: Point & Extent): Draft {
  if (walledIn(draft).cells !== draft.cells) return framed(draft, frame, ' ');
  const room = framed(draft, { x: 1, y: 1, width: draft.width - 2, height: draft.height - 2 }, ' ');
  return walledIn(framed(room, { ...frame, x: frame.x - 1, y: frame.y - 1 }, ' '));
}

function check(draft: Draft): Setup | Flaw {
  const read = readXsb(rowsOfDraft(draft));
  if (!read.ok) return flawOf(read.error);
  const state = { ...read.value, facing: draft.options.facing as Direction };
  // Only digits can say that the keeper faces another way, and not of a keeper on a goal.
  const turned = state.facing !== 'down' && draft.cells.includes('@');
  return { position: turned ? digitRows(state).join('/') : writePosition(state) };
}

/** Boxes are mere decoration until the level is sound, since only then can the stuck ones be told. */
function sketch(draft: Draft): SokobanState {
  const { cells, width, height } = draft;
  const holding = (pattern: RegExp): number[] => [...cells.matchAll(pattern)].map(({ index }) => index);
  const read = readXsb(rowsOfDraft(draft));
  const sound = read.ok && read.value.warehouse.decoration.size === 0;
  const outdoors = outdoorsOf(draft);
  const tiles = Uint8Array.from(cells, (cell, index) => {
    if (cell === '#') return WALL;
    return isGoal(cell) ? GOAL : outdoors.has(index) && cell === ' ' ? OUTSIDE : FLOOR;
  });
  const boxes = holding(/[$*]/g);
  const decoration = new Map(sound ? [] : boxes.map((box) => [box, cells[box]]));
  return {
    warehouse: { width, height, tiles, goals: holding(/[.*+]/g), decoration },
    boxes: sound ? boxes : [],
    keeper: cells.search(/[@+]/),
    facing: draft.options.facing as Direction,
    pushes: 0,
    placed: holding(/\*/g).length,
  };
}

export const editor: Editor<SokobanState, SokobanControl> = {
  cells: ' #$.*@+',
  blank: walledIn(drawn({ width: 11, height: 9 }, { facing: 'down' }, () => ' ')),
  brushes: (['wall', 'box', 'goal', 'keeper'] as const).map((id) => ({ id, label: messages.brushes[id] })),
  strokes: true,
  settings: [
    {
      name: 'facing',
      label: messages.facing,
      choices: FACINGS.map((value) => ({ value, label: messages.facings[value] })),
    },
  ],
  sizing: { least: 3, most: MAX_SIDE, reframe },
  presets: [{ label: messages.noWalls, fill: (draft) => drawn(draft, draft.options, () => ' ') }],
  help: messages.help,
  draftOf(state) {
    const { width, height } = state.warehouse;
    return { width, height, cells: xsbRows(state).join(''), options: { facing: state.facing } };
  },
  nameOf: (_, { x, y }) => `${x + 1},${y + 1}`,
  brushAt(draft, at) {
    const cell = cellAt(draft, at);
    const standing = standingOn(cell);
    if (standing !== 'nothing') return standing;
    return cell === '#' ? 'wall' : isGoal(cell) ? 'goal' : null;
  },
  paint: (draft, at, brush) => ok(paint(draft, at, brush)),
  erase,
  check,
  sketch,
};
