import { titleIn } from '../../core/level.js';
import type { GameModule } from '../../core/module.js';
import { explain, ok, type Result } from '../../core/result.js';
import { STRENGTHS } from '../../core/search.js';
import { excerpt, type Text } from '../../core/text.js';
import { ScriptPlayer } from '../../script/player.js';
import { type StateStyle, textState } from '../../script/state.js';
import { WordSplitter } from '../../script/words.js';
import type { Thinker } from '../../search/searcher.js';
import type { Choice } from '../at-terminal.js';
import { playerOptions, scriptOf } from '../by-script.js';
import { flags } from '../flags.js';
import { fromSave, type Prepared, prepareMatch } from '../match.js';
import { messages as cli } from '../messages.js';
import { Arguments, choose } from '../parameters.js';
import { findLevel, seedOf } from '../selection.js';
import { type Dialogue, QUIT_WORDS } from './dialogue.js';
import { messages } from './messages.js';

const OPPONENTS = ['none', ...STRENGTHS] as const;

/** Plays one game's levels until the player leaves. True if they want another game. */
export async function playGame(dialogue: Dialogue, module: GameModule, choice: Choice): Promise<boolean> {
  const { say, ask, invocation } = dialogue;
  const prepared = choice.prepared ? ok(choice.prepared) : await usualMatch(dialogue, module);
  if (!prepared.ok) {
    await say(explain(prepared.error));
    return true;
  }
  const game = new PlainGame(dialogue, module, prepared.value, choice.engine);
  try {
    await say(messages.welcome(module.name, module.moveExample));
    if (prepared.value.saved) await say(messages.resumed);
    if (module.rules.sides) await say(messages.opponentIs(prepared.value.match.opponent));
    await game.begin();
    for (
      let line = await ask();
      line !== null && !invocation.environment.signal.aborted;
      line = await ask()
    ) {
      if (QUIT_WORDS.includes(line.toLowerCase())) break;
      if (line.toLowerCase() === 'games') return true;
      await game.answer(line);
    }
    return false;
  } finally {
    game.close();
  }
}

/** The latest unfinished game, or else a new one. */
async function usualMatch(
  { store, invocation, say }: Dialogue,
  module: GameModule,
): Promise<Result<Prepared>> {
  const [latest] = store.saves({ game: module.rules.id, finished: false, limit: 1 });
  if (latest && !['remote', 'engine'].includes(latest.match.opponent)) {
    const saved = store.load(latest.id);
    if (saved.ok) return ok(fromSave(module, saved.value, store));
    await say(saved.error.text);
  }
  return prepareMatch(module, { ...invocation, args: new Arguments(new Map()) }, true);
}

/** A script's words, and a few more that only a person needs. No mistake ends the game. */
class PlainGame {
  private readonly player: ScriptPlayer;
  private readonly style: StateStyle & { readonly longestWord: number };

  constructor(
    private readonly dialogue: Dialogue,
    private readonly module: GameModule,
    private readonly prepared: Prepared,
    engine?: Thinker,
  ) {
    const { invocation, store } = dialogue;
    const options = playerOptions(module, prepared, invocation);
    this.player = new ScriptPlayer(prepared, { ...options, engine, store, tellsNotices: true });
    this.style = scriptOf(invocation);
  }

  async begin(): Promise<void> {
    await this.conclude(await this.player.begin());
  }

  close(): void {
    this.player.close();
  }

  async answer(line: string): Promise<void> {
    const { say } = this.dialogue;
    const { session } = this.player.stage;
    const [verb] = line.toLowerCase().split(/\s/, 1);
    const rest = line.slice(verb.length).trim();
    const list = (moves: readonly string[]): Promise<void> => say(moves.join(' ') || messages.none);
    switch (verb) {
      case 'help':
      case '?':
        return this.help();
      case 'moves':
        return list(session.legal());
      case 'history':
        return list(session.history(this.style.notation));
      case 'levels':
        return this.listLevels();
      case 'level': {
        const number = findLevel(await this.prepared.levels(), rest);
        return this.conclude(number.ok ? await this.player.goTo(number.value) : number);
      }
      case 'new':
        return this.conclude(await this.player.startOver(seedOf(this.dialogue.invocation.args)));
      case 'opponent':
        return this.changeOpponent(rest);
      default:
        return this.playWords(line);
    }
  }

  private async playWords(line: string): Promise<void> {
    const { say } = this.dialogue;
    let shows = false;
    for (const token of new WordSplitter(this.style.longestWord).push(`${line}\n`)) {
      if (token.kind === 'end-of-line') continue;
      const word = token.word.toLowerCase();
      const done = word === 'show' ? ok(null) : await this.player.perform(token.word);
      if (!done.ok) {
        await say(cli.concerning(excerpt(token.word), done.error.text));
        break;
      }
      if (done.value) await say(done.value);
      else shows = true;
    }
    if (shows) await this.show();
  }

  private async changeOpponent(name: string): Promise<void> {
    const { say } = this.dialogue;
    if (!this.module.rules.sides) return say(cli.notForGame(flags.opponent.name, this.module.name));
    const opponent = choose(name, OPPONENTS);
    if (opponent.ok) await say(messages.opponentIs(opponent.value));
    return this.conclude(opponent.ok ? await this.player.changeOpponent(opponent.value) : opponent);
  }

  private async help(): Promise<void> {
    const { help, rules } = this.module;
    const lines: Text[] = [
      ...help,
      ...messages.words,
      ...(rules.sides ? [messages.twoPlayerWords(OPPONENTS)] : []),
    ];
    for (const line of lines) await this.dialogue.say(line);
  }

  private async listLevels(): Promise<void> {
    const { say, store } = this.dialogue;
    const { language } = this.style;
    for (const [index, level] of (await this.prepared.levels()).entries()) {
      if (!level.ok) continue;
      const mark = store.best(this.module.rules.id, level.value.setup)
        ? ` (${messages.solved[language]})`
        : '';
      await say(`${index + 1}. ${titleIn(language, level.value)}${mark}`);
    }
  }

  private conclude(result: Result<unknown>): Promise<void> {
    return result.ok ? this.show() : this.dialogue.say(explain(result.error));
  }

  private async show(): Promise<void> {
    const { stage } = this.player;
    await this.dialogue.say(textState(stage, this.style));
    if (!stage.session.outcome) return;
    await this.dialogue.say(
      stage.number === null && stage.module.rules.sides ? messages.afterGame : messages.afterLevel,
    );
  }
}
