import type { Budget, Solution, SolveProgress } from '../../../core/search.js';
import type { SokobanState } from '../state.js';
import { lettersOf } from './letters.js';
import { Meter } from './meter.js';
import { fewest } from './optimal.js';
import { anySolution } from './portfolio.js';
import type { Puzzle } from './puzzle.js';
import { advance, type Pushes, type Verdict } from './search.js';
import { shorten } from './shorten.js';
import { simplified } from './simplify.js';

/** The memory allowance is for the whole process: this is left for the runtime and its garbage. */
const RESERVED_MB = 96;
const USABLE_SHARE = 0.85;
const REPORT_MS = 100;
/** When the optimum takes longer than `QUICK_WORK`, up to this share of the time goes to having some answer. */
const FALLBACK_SHARE = 0.2;
const QUICK_WORK = 5e6;
const SHORTENING_WORK = 10e6;
/** A push's price against a step's, for a pleasant solution and for one that may not gain a push. */
const PUSH_PRICE = 2;
const STRICT_PUSH_PRICE = 1e7;

export function solve(
  state: SokobanState,
  optimise: string | undefined,
  budget: Budget<SolveProgress>,
): Solution {
  if (state.placed === state.boxes.length) return { status: 'solved', moves: [], optimal: true };
  const puzzle = simplified(state);
  if (!puzzle) return { status: 'unsolvable' };
  const meter = meterOf(budget);
  const measure = optimise === 'moves' || optimise === 'pushes' ? optimise : null;
  const { verdict, optimal } = measure
    ? optimum(puzzle, measure, meter, () => budget.elapsed() >= budget.timeMs * FALLBACK_SHARE)
    : { verdict: advance(anySolution(puzzle, meter)), optimal: false };
  if (!verdict) return { status: 'timeout' };
  if (verdict === 'unsolvable') return { status: 'unsolvable' };
  const final = optimal && measure === 'moves';
  const pushes = final ? verdict : tidy(puzzle, verdict, optimal ? STRICT_PUSH_PRICE : PUSH_PRICE, meter);
  return { status: 'solved', moves: lettersOf(puzzle, pushes), optimal };
}

function optimum(
  puzzle: Puzzle,
  measure: 'moves' | 'pushes',
  meter: Meter,
  late: () => boolean,
): { verdict?: Verdict | null; optimal: boolean } {
  const search = fewest(puzzle, measure, meter);
  const quick = advance(search, () => meter.tally.work > QUICK_WORK);
  if (quick) return { verdict: quick, optimal: true };

  const portfolio = anySolution(puzzle, meter);
  const found = advance(portfolio, quick === null ? undefined : late);
  portfolio.return(null);
  if (found === 'unsolvable') return { verdict: found, optimal: false };
  const fallback = found && tidy(puzzle, found, measure === 'pushes' ? STRICT_PUSH_PRICE : 1, meter);
  const proved = advance(search);
  return { verdict: proved ?? fallback, optimal: !!proved };
}

function tidy(puzzle: Puzzle, pushes: Pushes, pushPrice: number, { tally }: Meter): Pushes {
  const brief = Meter.until(({ work }) => work > SHORTENING_WORK || tally.over(tally));
  return shorten(puzzle, pushes, pushPrice, brief);
}

function meterOf(budget: Budget<SolveProgress>): Meter {
  const megabytes = Math.max(budget.memoryMb / 4, (budget.memoryMb - RESERVED_MB) * USABLE_SHARE);
  let reported = 0;
  return Meter.until(
    ({ nodes }) => {
      const elapsed = budget.elapsed();
      if (elapsed >= reported + REPORT_MS) {
        reported = elapsed;
        budget.report({ nodes });
      }
      return elapsed >= budget.timeMs || budget.stopped();
    },
    megabytes * 2 ** 20,
  );
}
