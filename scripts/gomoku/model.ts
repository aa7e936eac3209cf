/** Vectors, called slots, each of which is a sum of vectors of parameters, called terms. Fitted by Adam. */
export class Model {
  /** By slot and then channel. */
  readonly values: Float32Array;
  /** Add each sample's gradient here, then call `step`. */
  readonly slopes: Float32Array;
  private readonly gradient: Float64Array;
  private readonly mean: Float64Array;
  private readonly spread: Float64Array;
  /** The slots that the samples use. */
  private readonly live: number[];
  /** A term that a sample counts many times over takes steps that much smaller. */
  private readonly loads: Float64Array;
  private steps = 0;

  /**
   * `usage` is how often a sample counts each slot, on average. `decay` pulls each term towards zero, so that
   * rare kinds lean on the terms that they share.
   */
  constructor(
    readonly parameters: Float64Array,
    private readonly channels: number,
    private readonly slots: readonly (readonly number[])[],
    usage: Float64Array,
    private readonly decay: (term: number) => number,
  ) {
    this.live = [...usage.keys()].filter((slot) => usage[slot] > 0);
    this.loads = new Float64Array(parameters.length / channels).fill(1);
    for (const slot of this.live) for (const term of slots[slot]) this.loads[term] += usage[slot];
    this.values = new Float32Array(slots.length * channels);
    this.slopes = new Float32Array(slots.length * channels);
    this.gradient = new Float64Array(parameters.length);
    this.mean = new Float64Array(parameters.length);
    this.spread = new Float64Array(parameters.length);
    this.refresh();
  }

  step(samples: number, rate: number): void {
    const { parameters, channels, gradient, mean, spread, slopes } = this;
    this.steps++;
    for (const slot of this.live) {
      for (const term of this.slots[slot]) {
        for (let at = 0; at < channels; at++) gradient[term * channels + at] += slopes[slot * channels + at];
      }
    }
    const correction = Math.sqrt(1 - 0.999 ** this.steps) / (1 - 0.9 ** this.steps);
    for (let at = 0; at < parameters.length; at++) {
      const term = Math.floor(at / channels);
      const slope = gradient[at] / samples + this.decay(term) * parameters[at];
      mean[at] += 0.1 * (slope - mean[at]);
      spread[at] += 0.001 * (slope * slope - spread[at]);
      parameters[at] -= (rate * correction * mean[at]) / (Math.sqrt(spread[at]) + 1e-5) / this.loads[term];
    }
    gradient.fill(0);
    slopes.fill(0);
    this.refresh();
  }

  private refresh(): void {
    const { values, channels, parameters } = this;
    values.fill(0);
    for (const slot of this.live) {
      for (const term of this.slots[slot]) {
        for (let at = 0; at < channels; at++)
          values[slot * channels + at] += parameters[term * channels + at];
      }
    }
  }
}
