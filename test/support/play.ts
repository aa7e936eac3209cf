import type { ControlKey, Reaction } from '../../src/core/controls.js';
import type { Direction } from '../../src/core/grid.js';
import type { GameModule } from '../../src/core/module.js';
import { explain, must, type Result } from '../../src/core/result.js';
import { Session } from '../../src/core/session.js';

/** In English, why the input was refused; or `ok`. */
export function verdict(result: Result<unknown>): string {
  return result.ok ? 'ok' : explain(result.error).en;
}

/** A game with its controls, driven as the screen drives it. */
export class Player<S, C> {
  readonly session: Session<S>;
  control: C;
  notice: string | undefined;

  constructor(
    private readonly game: GameModule<S, C>,
    position: string,
  ) {
    this.session = must(Session.open(game.rules, { position }));
    this.control = game.controls.start(this.session.state);
  }

  get played(): string {
    return this.session.history().join(this.game.moveSeparator);
  }

  press(keys: string): this {
    for (const key of keys.split(' '))
      this.react(this.game.controls.press(this.session.state, this.control, key as ControlKey));
    return this;
  }

  dash(direction: Direction): this {
    return this.react(
      this.game.controls.dash?.(this.session.state, this.control, direction) ?? { control: this.control },
    );
  }

  click(x: number, y: number): this {
    return this.react(this.game.controls.click(this.session.state, this.control, { x, y }));
  }

  private react({ control, moves = [], notice }: Reaction<C>): this {
    must(this.session.play(moves));
    this.control = moves.length > 0 ? this.game.controls.settle(this.session.state, control) : control;
    this.notice = notice?.en;
    return this;
  }
}
