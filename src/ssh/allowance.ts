export interface Rate {
  readonly perSecond: number;
  /** How much may be saved up. */
  readonly burst: number;
}

/** A token bucket that may run into debt, which is paid off by waiting. */
export class Allowance {
  private left: number;
  private countedAt: number;

  constructor(
    private readonly rate: Rate,
    private readonly now: () => number = () => performance.now(),
  ) {
    this.left = rate.burst;
    this.countedAt = now();
  }

  /** Milliseconds until the debt is paid. */
  get waitMs(): number {
    this.spend(0);
    return Math.max(0, (-this.left * 1000) / this.rate.perSecond);
  }

  spend(amount: number): void {
    const { perSecond, burst } = this.rate;
    const now = this.now();
    this.left = Math.min(burst, this.left + ((now - this.countedAt) * perSecond) / 1000) - amount;
    this.countedAt = now;
  }
}
