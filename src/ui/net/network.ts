import { type Text, verbatim } from '../../core/text.js';
import { type Address, writeAddress } from '../../net/address.js';
import { type Found, joinTable, probe } from '../../net/client.js';
import type { Hosting } from '../../net/hosting.js';
import { takeSeat } from '../../net/joining.js';
import { TABLE_LIMITS } from '../../net/limits.js';
import { Mirror } from '../../net/mirror.js';
import type { Refusal } from '../../net/protocol.js';
import type { Keeping } from '../../net/stored.js';
import type { App } from '../app.js';
import { inform, MenuDialog, Prompt, Waiting } from '../kit/dialogs.js';
import type { Item } from '../kit/menu.js';
import { messages as common } from '../messages.js';
import { messages } from './messages.js';
import { keepingOf, NAME_SETTING, playerName } from './player.js';
import { TableScreen } from './table-screen.js';

const ADDRESSES_SHOWN = 3;

export interface Wish {
  readonly watch?: boolean;
  readonly code?: string;
}

/** The ways from a screen to a table on the local network. */
export class Network {
  readonly keeping: Keeping;
  readonly warn = (warning: Text): void => this.app.notify(warning, 'bad');

  constructor(
    private readonly app: App,
    /** From the command line, until the player changes it. */
    private givenName?: string,
    keeping?: Keeping,
  ) {
    this.keeping = keeping ?? keepingOf(app.facilities.variables, this.warn);
    this.keeping.warn = this.warn;
  }

  get name(): string {
    const { settings, facilities } = this.app;
    return playerName(this.givenName ?? settings.text(NAME_SETTING), facilities.variables);
  }

  nameItem(): Item {
    const { app, name } = this;
    const submit = (answer: string): undefined => {
      this.givenName = undefined;
      app.set(NAME_SETTING, answer);
    };
    const question = { title: messages.name, help: messages.nameHelp, initial: name, submit };
    const run = (): void => app.push(new Prompt(app, { ...question, longest: TABLE_LIMITS.nameLength }));
    return { label: app.t(messages.name), value: name, run };
  }

  /** Seats the host, in place of whatever is open above the launcher. */
  sitAsHost(hosting: Hosting): void {
    const { addresses, code, announced, mirror } = hosting;
    const invitation = [
      announced ? messages.inviteListed : messages.inviteUnlisted,
      verbatim(['qiguan join', ...addresses.slice(0, ADDRESSES_SHOWN)].join('\n')),
      ...(code === null ? [] : [messages.inviteCode(code)]),
    ];
    this.app.home(new TableScreen(this.app, mirror, { invitation, closed: () => void hosting.close(true) }));
  }

  joinAt(address: Address, wish: Wish): void {
    this.wait(address, probe(address), (found) =>
      'table' in found ? this.join(found, wish) : this.explain(found),
    );
  }

  join(found: Found, wish: Wish): void {
    const { app, name, keeping } = this;
    const { watch, code } = wish;
    const entering = watch ? joinTable(found, { name, code }) : takeSeat(found, { name, code }, keeping);
    this.wait(found.address, entering, (answer) => {
      if (answer instanceof Mirror) app.push(new TableScreen(app, answer));
      else if (answer.code === 'full') this.offerToWatch(found, wish, answer.reason);
      else if (answer.code === 'code-needed') this.askCode(found, wish, messages.askCodeHelp);
      else if (answer.code === 'wrong-code') this.askCode(found, wish, answer.reason);
      else this.explain(answer);
    });
  }

  private offerToWatch(found: Found, wish: Wish, why: Text): void {
    const { app } = this;
    const items = (): Item[] => [
      { label: app.t(messages.watchInstead), run: () => this.join(found, { ...wish, watch: true }) },
      { label: app.t(common.cancel), run() {} },
    ];
    app.push(new MenuDialog(app, messages.cannotJoin, items, why));
  }

  private askCode(found: Found, wish: Wish, help: Text): void {
    const submit = (code: string): undefined => void this.join(found, { ...wish, code });
    this.app.push(
      new Prompt(this.app, { title: messages.code, help, longest: TABLE_LIMITS.codeLength, submit }),
    );
  }

  private explain({ reason }: Refusal): void {
    inform(this.app, messages.cannotJoin, reason);
  }

  /** A place that is granted after the player has stopped waiting is given back. */
  private wait<T>(address: Address, work: Promise<T>, next: (answer: T) => void): void {
    const { app } = this;
    let wanted = true;
    const waiting = new Waiting(app, messages.join, messages.connecting(writeAddress(address)), () => {
      wanted = false;
    });
    app.push(waiting);
    const checked = work.then((answer) => {
      if (!wanted && answer instanceof Mirror) answer.depart();
      return answer;
    });
    const done = app.when(checked, (answer) => {
      if (!wanted) return;
      app.close(waiting);
      next(answer);
    });
    app.finishBeforePastedKeys(done);
  }
}
