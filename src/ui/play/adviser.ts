import { type Analysis, USUAL_TIME_MS } from '../../core/search.js';
import type { Session } from '../../core/session.js';
import { lineOf } from '../../search/jobs.js';
import type { App } from '../app.js';
import { Errand } from '../kit/errand.js';

/** Analysis rests after this long on one position. */
const ANALYSIS_MS = 30_000;

/** The engine at the player's side in a two-player game: it gives hints, and analyses while that is on. */
export class Adviser {
  analysing = false;
  private readonly search: Errand<Analysis>;

  constructor(
    private readonly app: App,
    private readonly session: Session,
  ) {
    this.search = new Errand(app);
  }

  get analysis(): Analysis | null {
    return this.search.progress;
  }

  get seekingHint(): boolean {
    return this.search.running && !this.analysing;
  }

  hint(found: (move: string) => void): void {
    const { app, analysis } = this;
    if (this.analysing && analysis) found(analysis.best);
    else app.finishBeforePastedKeys(this.think(app.preferences.timeMs ?? USUAL_TIME_MS.move, found));
  }

  /** Turns to the session's present position. */
  analyse(): void {
    this.cancel();
    if (this.analysing && !this.session.outcome) this.think(ANALYSIS_MS);
  }

  cancel(): void {
    this.search.cancel();
  }

  private think(timeMs: number, found?: (move: string) => void): Promise<void> {
    const { app, search } = this;
    const thinker = app.facilities.engine ?? app.facilities.searcher;
    return search.start(
      (report) => thinker.think(lineOf(this.session), { strength: 'master', seed: 0, timeMs }, report),
      (result) => {
        if (!result.ok) return app.refuse(result.error);
        search.progress = result.value;
        found?.(result.value.best);
      },
    );
  }
}
