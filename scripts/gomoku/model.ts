/** A weighted sum of slots, each of which is a sum of parameters, fitted by Adam. */
export class Model {
  readonly values: Float64Array;
  /** Add each sample's gradient here, then call `step`. */
  readonly slopes: Float64Array;
  private readonly gradient: Float64Array;
  private readonly mean: Float64Array;
  private readonly spread: Float64Array;
  private steps = 0;

  /** `decay` pulls each parameter towards zero, so that rare patterns lean on the terms that they share. */
  constructor(
    readonly parameters: Float64Array,
    private readonly slots: readonly (readonly number[])[],
    private readonly decay: (parameter: number) => number,
  ) {
    this.values = new Float64Array(slots.length);
    this.slopes = new Float64Array(slots.length);
    this.gradient = new Float64Array(parameters.length);
    this.mean = new Float64Array(parameters.length);
    this.spread = new Float64Array(parameters.length);
    this.refresh();
  }

  step(samples: number, rate: number): void {
    const { parameters, gradient, mean, spread, slopes } = this;
    this.steps++;
    this.slots.forEach((terms, slot) => {
      if (slopes[slot] !== 0) for (const term of terms) gradient[term] += slopes[slot] / samples;
    });
    const correction = Math.sqrt(1 - 0.999 ** this.steps) / (1 - 0.9 ** this.steps);
    for (let at = 0; at < parameters.length; at++) {
      const slope = gradient[at] + this.decay(at) * parameters[at];
      mean[at] += 0.1 * (slope - mean[at]);
      spread[at] += 0.001 * (slope * slope - spread[at]);
      parameters[at] -= (rate * correction * mean[at]) / (Math.sqrt(spread[at]) + 1e-7);
    }
    gradient.fill(0);
    slopes.fill(0);
    this.refresh();
  }

  private refresh(): void {
    this.slots.forEach((terms, slot) => {
      let sum = 0;
      for (const term of terms) sum += this.parameters[term];
      this.values[slot] = sum;
    });
  }
}
