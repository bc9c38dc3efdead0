import { binomial, extraSurvivors, survivors } from "../../../math/binomial";
import {
  areAlike,
  between,
  certainly,
  type Counts,
  lastOf,
  merged,
  sumOf,
  totalOf,
  trimmed,
} from "../../../math/binomial-counts";
import { checkDeadline } from "../../../math/deadline";
import { FRAMES, STEP_FRAMES, WEEKS_PER_MONTH } from "../time";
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

const STEPS_PER_WEEK = FRAMES.week / STEP_FRAMES;

/** For one known stay, the whole distribution of a park's guest count, carried forward as far as it is asked for. */
export class Chain {
  private readonly months: Crowd[];
  private stepper?: Stepper;

  /** `negligible` is the chance that each step may drop from each tail. */
  constructor(
    start: number,
    private readonly inflowDuring: (week: number) => Inflow,
    private readonly stay: number,
    private readonly negligible: number,
  ) {
    this.months = [{ counts: certainly(start), expected: start }];
  }

  after(weeks: number): Crowd {
    const month = Math.floor(weeks / WEEKS_PER_MONTH);
    while (this.months.length <= month) this.months.push(this.intoMonth(this.months.length - 1, WEEKS_PER_MONTH));
    return this.intoMonth(month, weeks % WEEKS_PER_MONTH);
  }

  private intoMonth(month: number, weeks: number): Crowd {
    checkDeadline();
    let crowd = this.months[month]!;
    const end = month * WEEKS_PER_MONTH + weeks;
    for (let week = end - weeks, alike = 1; week < end; week += alike) {
      const inflow = this.inflowDuring(week);
      for (alike = 1; week + alike < end && this.inflowDuring(week + alike) === inflow;) alike++;
      if (this.stepper?.inflow !== inflow) this.stepper = new Stepper(inflow, this.stay, this.negligible);
      crowd = this.stepper.advance(crowd, alike * STEPS_PER_WEEK);
    }
    return crowd;
  }
}

/** Carries a crowd forward while the park does not change. */
class Stepper {
  private readonly newcomersByBand = new Map<Band, Counts[]>();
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
        const band = this.inflow.bandAt(low);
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
    const band = this.inflow.bandAt(bottom);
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
    const to = trimmed(sumOf(binomial(from, this.stayChance(steps)), this.newcomers(band, steps)), this.negligible);
    if (steps === 1) this.lastSteps.set(band, { from, to });
    return to;
  }

  /** Those who arrive within so many steps and are still there at the end. */
  private newcomers(band: Band, steps: number): Counts {
    if (steps === 1) return band.arrivals;
    const known = this.newcomersByBand.get(band) ?? [];
    this.newcomersByBand.set(band, known);
    if (!known[steps]) {
      const later = Math.floor(steps / 2);
      const earlier = survivors(this.newcomers(band, steps - later), this.stayChance(later));
      known[steps] = trimmed(sumOf(earlier, this.newcomers(band, later)));
    }
    return known[steps];
  }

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
