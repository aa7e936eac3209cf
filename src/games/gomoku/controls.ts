import type { ControlKey, Controls, Reaction } from '../../core/controls.js';
import { indexOf, inside, type Point, samePoint, stepWithin } from '../../core/grid.js';
import { messages } from './messages.js';
import { choicesOf } from './opening.js';
import { pointName } from './points.js';
import { foulOfMove, rules } from './rules.js';
import { centreOf, type GomokuControl, type GomokuState, lastMove } from './state.js';

export const controls: Controls<GomokuState, GomokuControl> = {
  start: (state) => restingAt(state, lastMove(state) ?? centreOf(state.size)),
  press,
  click,
  settle: (state, control) => restingAt(state, control.cursor),
};

function restingAt(state: GomokuState, cursor: Point): GomokuControl {
  return { cursor, confirming: false, choice: choicesOf(state)[0] ?? null };
}

function press(state: GomokuState, control: GomokuControl, key: ControlKey): Reaction<GomokuControl> {
  if (key === 'back') return { control: control.confirming ? { ...control, confirming: false } : control };
  if (control.choice) {
    if (key === 'fire') return { control, moves: [control.choice] };
    const choices = choicesOf(state);
    const turned = choices.indexOf(control.choice) + (key === 'down' || key === 'right' ? 1 : -1);
    const choice = choices[(turned + choices.length) % choices.length];
    return { control: { ...control, choice }, notice: messages.choosing(messages.choices[choice]) };
  }
  if (key === 'fire') return fire(state, control);
  return { control: movedTo(control, stepWithin(control.cursor, key, state.size, state.size)) };
}

function click(state: GomokuState, control: GomokuControl, point: Point): Reaction<GomokuControl> {
  if (control.choice) return { control, notice: messages.choosing(messages.choices[control.choice]) };
  return inside(point, state.size, state.size) ? fire(state, movedTo(control, point)) : { control };
}

function movedTo(control: GomokuControl, cursor: Point): GomokuControl {
  return samePoint(cursor, control.cursor) ? control : { ...control, cursor, confirming: false };
}

function fire(state: GomokuState, control: GomokuControl): Reaction<GomokuControl> {
  if (state.outcome) return { control };
  const move = pointName(control.cursor, state.size);
  const played = rules.play(state, move);
  if (!played.ok) return { control, notice: played.error.text };
  const foul = foulOfMove(state, indexOf(control.cursor, state.size));
  if (!foul || control.confirming) return { control, moves: [move] };
  return {
    control: { ...control, confirming: true },
    notice: messages.confirmFoul(move, messages.fouls[foul]),
  };
}
