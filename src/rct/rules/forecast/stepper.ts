import { binomial, extraSurvivors, survivors } from "../../../math/binomial";
import { areAlike, between, type Counts, lastOf, merged, sumOf, totalOf, trimmed } from "../../../math/binomial-counts";
import { memoized } from "../../../math/memoized";
import { FRAMES, STEP_FRAMES } from "../time";
import type { Band, Inflow } from "./inflow";

/** The guests in the park and heading for it, at one time. */
export interface Crowd {
  counts: Counts;
  /** Carried beside `counts`, whose trimmed tails would spoil the mean of a park that has almost emptied. */
  expected: number;
}

/** The counts after some steps, and how many of them are expected to have come during those steps. */
interface Progress {
  counts: Counts;
  newcomers: number;
}

/** Carries a crowd forward while the park does not change. */
export class Stepper {
  /** For each band, the last single step from its lowest count, which the next step mostly needs again. */
  private readonly lastSteps = new Map<Band, { from: number; to: Counts }>();
  /** Steps that left the distribution as it was, and so will again. A full park gets there within a few months. */
  private settled?: Progress & { steps: number };

  constructor(
    readonly inflow: Inflow,
    private readonly stay: number,
    private readonly negligible: number,
  ) {}

  advance({ counts, expected }: Crowd, steps: number): Crowd {
    const { settled } = this;
    const progress = settled?.counts === counts && settled.steps === steps ? settled : this.take(counts, steps);
    if (areAlike(counts, progress.counts, 20 * this.negligible)) this.settled = { ...progress, steps };
    return { counts: progress.counts, expected: expected * this.stayChance(steps) + progress.newcomers };
  }

  /** Takes several steps at once while the count is sure to keep within one band: that gives the same distribution. */
  private take(counts: Counts, steps: number): Progress {
    let newcomers = 0;
    for (let left = steps; left > 0;) {
      const stride = this.stepsWithinBand(counts, left);
      const chance = this.stayChance(stride);
      const parts: Counts[] = [];
      newcomers *= chance;
      for (let low = counts.first; low <= lastOf(counts);) {
        const band = this.inflow(low);
        const { chances } = between(counts, low, Math.min(band.high, lastOf(counts)));
        parts.push(sumOf(this.fromCount(band, low, stride), extraSurvivors(chances, chance, this.negligible / 10)));
        newcomers += totalOf(chances) * this.expectedNewcomers(band, stride);
        low += chances.length;
      }
      counts = trimmed(merged(parts), this.negligible);
      left -= stride;
    }
    return { counts, newcomers };
  }

  /** How many steps, from 1 to `most`, all but surely start within one band. */
  private stepsWithinBand(counts: Counts, most: number): number {
    const [bottom, top] = [counts.first, lastOf(counts)];
    const band = this.inflow(bottom);
    if (top > band.high) return 1;
    // A count strays this many standard deviations, by Bernstein's bound, with a negligible chance.
    const [deviations, stays] = [Math.sqrt(-2 * Math.log(10 * this.negligible)), this.stayChance(1)];
    let [survival, newcomers] = [1, 0];
    for (let steps = 1; steps < most; steps++) {
      survival *= stays;
      newcomers = newcomers * stays + band.mean;
      const variance = top * survival * (1 - survival) + newcomers;
      const stray = deviations * Math.sqrt(variance) + deviations ** 2 / 3;
      const staysAbove = band.low === 0 || bottom * survival + newcomers - stray >= band.low;
      if (!staysAbove || top * survival + newcomers + stray > band.high) return steps;
    }
    return most;
  }

  /** Where one count goes in so many steps within its band. */
  private fromCount(band: Band, from: number, steps: number): Counts {
    const last = this.lastSteps.get(band);
    if (steps === 1 && last?.from === from) return last.to;
    const to = trimmed(sumOf(binomial(from, this.stayChance(steps)), this.newcomersIn(band)(steps)), this.negligible);
    if (steps === 1) this.lastSteps.set(band, { from, to });
    return to;
  }

  /** Those who arrive within so many steps and are still there at the end. */
  private readonly newcomersIn = memoized((band: Band): ((steps: number) => Counts) =>
    memoized((steps) => {
      if (steps === 1) return band.arrivals;
      const [newcomers, later] = [this.newcomersIn(band), Math.floor(steps / 2)];
      return trimmed(sumOf(survivors(newcomers(steps - later), this.stayChance(later)), newcomers(later)));
    }),
  );

  private expectedNewcomers({ mean }: Band, steps: number): number {
    const stays = this.stayChance(1);
    let expected = 0;
    for (let step = 0; step < steps; step++) expected = expected * stays + mean;
    return expected;
  }

  /** The chance that a guest is still in the park after so many steps. */
  private stayChance(steps: number): number {
    return Math.exp((-steps * STEP_FRAMES) / FRAMES.month / this.stay);
  }
}
