import { type Draft, type Editor, type Flaw, isFlaw } from '../../core/editor.js';
import type { Setup } from '../../core/game.js';
import type { Level } from '../../core/level.js';
import type { GameModule } from '../../core/module.js';
import { fail, ok, type Result } from '../../core/result.js';
import type { Text } from '../../core/text.js';
import type { App } from '../app.js';
import { Timer } from '../kit/timer.js';
import { Drafts, type KeptDraft, newDraftId } from './drafts.js';
import { messages } from './messages.js';
import { Verdict } from './verdict.js';
import { History, redrawn, type Source, type Subject, type Work } from './work.js';

/** A change is on the disk this soon, and a held key does not write for every cell. */
const KEEP_WITHIN_MS = 60;

/** One level under the designer's hands: its history, its verdict, and the copy that outlasts this run. */
export class Workbench {
  readonly drafts: Drafts;
  readonly verdict: Verdict;
  readonly id: string;
  source: Source | undefined;
  /** The position under which this level was last added to the level chooser. */
  shelved: string | undefined;
  private readonly history: History;
  private readonly keeping: Timer;
  /** The work that is safe elsewhere, and so needs no draft. */
  private saved: Work | null;
  private examined: { readonly draft: Draft; readonly checked: Setup | Flaw; readonly sketch: unknown };

  constructor(
    readonly app: App,
    readonly module: GameModule,
    readonly editor: Editor,
    subject: Subject | KeptDraft,
  ) {
    const { draft, about } = subject;
    this.drafts = new Drafts(app.facilities.store, module.rules.id, editor);
    this.verdict = new Verdict(app, module);
    this.history = new History({ draft, about });
    this.keeping = new Timer(app);
    this.source = subject.source;
    this.id = 'id' in subject ? subject.id : newDraftId();
    this.saved = 'id' in subject ? null : this.work;
    this.examined = { draft, checked: editor.check(draft), sketch: editor.sketch(draft) };
    this.judge();
  }

  get work(): Work {
    return this.history.work;
  }

  get draft(): Draft {
    return this.work.draft;
  }

  get unsaved(): boolean {
    return this.work !== this.saved;
  }

  /** The state for the board to draw. */
  get sketch(): unknown {
    return this.examine().sketch;
  }

  get flaw(): Flaw | null {
    const { checked } = this.examine();
    return isFlaw(checked) ? checked : null;
  }

  /** The finished level with what the verdict has found, or what stands in its way. */
  level(): Result<Level> {
    const { checked } = this.examine();
    if (isFlaw(checked)) return fail(this.describe(checked));
    const { about } = this.work;
    const { solution = about.solution, tags } = this.verdict.findings;
    return ok({ ...about, setup: checked, solution, tags: { ...about.tags, ...tags } });
  }

  describe({ text, at }: Flaw): Text {
    const place = at && this.editor.nameOf(this.draft, at);
    return place && !text.en.includes(place) ? messages.flawAt(text, place) : text;
  }

  change(work: Work, gesture?: object): void {
    this.follow(() => this.history.record(work, gesture));
  }

  redraw(draft: Draft, gesture?: object): void {
    this.change(redrawn(this.work, draft), gesture);
  }

  /** Undoes or redoes. False if there is no step that way. */
  travel(step: number): boolean {
    return this.follow(() => this.history.travel(step));
  }

  markSaved(): void {
    this.saved = this.work;
    this.keep();
  }

  /** Asks the solver or the engine afresh. */
  judge(): void {
    this.verdict.consider(() => {
      const { checked } = this.examine();
      return isFlaw(checked) ? null : checked;
    });
  }

  close(): void {
    this.verdict.stop();
    if (this.keeping.running) this.keep();
  }

  private follow<T>(action: () => T): T {
    const before = this.work;
    const result = action();
    if (this.draft !== before.draft) this.judge();
    if (this.work !== before && !this.keeping.running) this.keeping.start(KEEP_WITHIN_MS, () => this.keep());
    return result;
  }

  private keep(): void {
    this.keeping.stop();
    if (this.unsaved) this.drafts.keep(this.id, { ...this.work, source: this.source });
    else this.drafts.discard(this.id);
  }

  /** Once a frame at most, however many keys came at once. */
  private examine(): Workbench['examined'] {
    const { draft, editor } = this;
    if (this.examined.draft !== draft)
      this.examined = { draft, checked: editor.check(draft), sketch: editor.sketch(draft) };
    return this.examined;
  }
}
