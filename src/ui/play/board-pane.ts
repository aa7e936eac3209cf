import type { Reaction } from '../../core/controls.js';
import { isDecision } from '../../core/decisions.js';
import type { Side } from '../../core/game.js';
import { clamp, OPPOSITE, type Point } from '../../core/grid.js';
import type { GameModule } from '../../core/module.js';
import type { Session, SessionEvent } from '../../core/session.js';
import type { Size } from '../../terminal/cells.js';
import type { Key } from '../../terminal/input.js';
import type { App } from '../app.js';
import { views } from '../boards/index.js';
import type { BoardView, Picture, Scene } from '../boards/view.js';
import { arrowOf, type Command, command, isFire } from '../kit/keys.js';
import { Timer } from '../kit/timer.js';
import { ZOOMS } from '../settings.js';
import { messages } from './messages.js';
import { optionCommands, stillScene, viewOptions } from './scene.js';

const FRAME_MS = 33;
const CELEBRATION_MS = 1200;

interface Motion {
  readonly before: unknown;
  readonly move: string;
  readonly began: number;
  readonly lengthMs: number;
}

/** A session's board on the screen: its cursor, its hint and its animations. */
export class BoardPane {
  readonly view: BoardView;
  /** Null where the board is only watched. */
  control: unknown;
  hint: string | null = null;
  viewer: Side | null = null;
  private state: unknown;
  private motion: Motion | null = null;
  private celebrationBegan = Number.NEGATIVE_INFINITY;
  private readonly frames: Timer;
  private readonly unsubscribe: () => void;

  constructor(
    private readonly app: App,
    private readonly module: GameModule,
    private readonly session: Session,
    interactive: boolean,
  ) {
    this.view = views[module.rules.id];
    this.state = session.state;
    this.control = interactive ? module.controls.start(session.state) : null;
    this.frames = new Timer(app);
    this.unsubscribe = session.subscribe((event) => this.follow(event));
  }

  /** How long the last move's animation still runs. */
  get settlesInMs(): number {
    return this.motion ? Math.max(0, this.motion.began + this.motion.lengthMs - performance.now()) : 0;
  }

  scene(): Scene {
    const { app, session, motion, hint, viewer } = this;
    const now = performance.now();
    const progress = motion ? (now - motion.began) / motion.lengthMs : 1;
    const celebration = (now - this.celebrationBegan) / CELEBRATION_MS;
    if ((progress < 1 || celebration < 1) && !this.frames.running) this.frames.start(FRAME_MS);
    return {
      ...stillScene(app, session),
      ...(motion && progress < 1 && { last: { before: motion.before, move: motion.move, progress } }),
      control: session.outcome ? null : this.control,
      celebration: celebration < 1 ? Math.max(0, celebration) : null,
      hint,
      viewer,
      zoom: app.settings.zoom,
    };
  }

  /** What the game's controls make of an arrow, Fire or Escape. Null if the key is none of theirs. */
  press(key: Key): Reaction<unknown> | null {
    const { controls } = this.module;
    const { control, viewer } = this;
    const { state } = this.session;
    const arrow = arrowOf(key);
    if (arrow) {
      const flipped = this.view.flipped?.({ options: viewOptions(this.app, this.module.rules.id), viewer });
      const direction = flipped ? OPPOSITE[arrow.direction] : arrow.direction;
      return (
        (arrow.dash && controls.dash?.(state, control, direction)) ||
        controls.press(state, control, direction)
      );
    }
    if (isFire(key)) return controls.press(state, control, 'fire');
    const back = key.name === 'escape' ? controls.press(state, control, 'back') : null;
    return back?.control === control ? null : back;
  }

  click(point: Point): Reaction<unknown> {
    return this.module.controls.click(this.session.state, this.control, point);
  }

  optionCommands(): Command[] {
    return optionCommands(this.app, this.module.rules.id);
  }

  zoomCommands(room: () => Size): Command[] {
    return [
      command(['+', '='], messages.larger, () => this.zoomBy(1, room())),
      command(['-', '_'], messages.smaller, () => this.zoomBy(-1, room())),
      command('0', messages.autoSize, () => this.app.set('zoom', 'auto')),
    ];
  }

  draw(room: Size, scene = this.scene()): Picture {
    return this.view.draw(scene, room, this.app.look);
  }

  close(): void {
    this.frames.stop();
    this.unsubscribe();
  }

  /** Steps to the next fixed size that looks different in this room. */
  private zoomBy(step: number, room: Size): void {
    const scene = this.scene();
    const shown = (zoom: number | null): string =>
      this.draw(room, { ...scene, zoom })
        .cells.rows()
        .join();
    const now = shown(scene.zoom);
    const sizes = ZOOMS.slice(1).map(Number);
    const current = sizes.find((size) => shown(size) === now) ?? sizes.length;
    const next = step > 0 ? sizes.find((size) => size > current && shown(size) !== now) : current - 1;
    const zoom = clamp(next ?? current, 1, sizes.length);
    this.app.set('zoom', `${zoom}`);
    this.app.notify(messages.boardSize(zoom));
  }

  private follow(event: SessionEvent): void {
    const { session, state: before } = this;
    this.state = session.state;
    this.hint = null;
    this.motion = null;
    this.celebrationBegan = Number.NEGATIVE_INFINITY;
    if (this.control !== null) this.control = this.module.controls.settle(session.state, this.control);
    if (!this.app.settings.animations) return;
    const steppedOn = event.type === 'seek' && event.ply > 0 && session.stateAt(event.ply - 1) === before;
    const [move, ...more] =
      event.type === 'play' ? event.moves : steppedOn ? [session.moveAt(event.ply)] : [];
    if (move === undefined || isDecision(move)) return;
    const lengthMs = more.length === 0 ? (this.view.animationMs?.(before, move) ?? 0) : 0;
    const began = performance.now();
    if (lengthMs > 0) this.motion = { before, move, began, lengthMs };
    if (session.outcome?.status === 'won') this.celebrationBegan = began + lengthMs;
  }
}
