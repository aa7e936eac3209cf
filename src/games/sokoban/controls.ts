import type { Controls, Reaction } from '../../core/controls.js';
import { indexOf, inside } from '../../core/grid.js';
import { LETTER } from '../../core/lurd.js';
import { messages } from './messages.js';
import { pushDestinations, pushRoute, walkRoute } from './routes.js';
import { isSolved, walk } from './rules.js';
import { isFloor, type SokobanControl, type SokobanState, stride } from './state.js';

const IDLE: SokobanControl = { selected: null, destinations: [] };

function select(state: SokobanState, box: number): Reaction<SokobanControl> {
  const destinations = pushDestinations(state, box);
  if (destinations.length === 0) return { control: IDLE, notice: messages.cannotPush };
  return { control: { selected: box, destinations } };
}

export const controls: Controls<SokobanState, SokobanControl> = {
  start: () => IDLE,
  settle: () => IDLE,

  press(state, _control, key) {
    if (key === 'fire' || key === 'back') return { control: IDLE };
    const played = walk(state, key);
    return played.ok ? { control: IDLE, moves: [played.value.move] } : { control: IDLE };
  },

  dash(state, _control, direction) {
    if (isSolved(state)) return { control: IDLE };
    const { warehouse, boxes, keeper } = state;
    const offset = stride(warehouse, direction);
    const moves: string[] = [];
    for (let cell = keeper + offset; isFloor(warehouse, cell) && !boxes.includes(cell); cell += offset) {
      moves.push(LETTER[direction]);
    }
    return { control: IDLE, moves };
  },

  click(state, control, point) {
    const { warehouse, boxes } = state;
    const cell = inside(point, warehouse.width, warehouse.height) ? indexOf(point, warehouse.width) : -1;
    if (isSolved(state) || !isFloor(warehouse, cell) || cell === control.selected) return { control: IDLE };
    if (boxes.includes(cell)) return select(state, cell);
    if (control.selected === null) {
      const moves = walkRoute(state, cell);
      return moves ? { control, moves } : { control, notice: messages.cannotWalk };
    }
    const moves = pushRoute(state, control.selected, cell);
    return moves ? { control: IDLE, moves } : { control, notice: messages.cannotPushThere };
  },
};
