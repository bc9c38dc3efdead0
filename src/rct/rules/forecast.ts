import { binomial, extraSurvivors } from "../../math/binomial";
import {
  between,
  certainly,
  copyOf,
  type Counts,
  distanceBetween,
  lastOf,
  merged,
  sumOf,
  totalOf,
  trimmed,
} from "../../math/binomial-counts";
import { type Band, Inflow, stayChance, STEP_FRAMES } from "./inflow";
import type { Park } from "./park";
import { FRAMES } from "./time";

/** The guests in the park and heading for it, at one time. */
interface Outlook {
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
const STEPS_PER_MONTH = FRAMES.month / STEP_FRAMES;
/** A count strays this many standard deviations, by Bernstein's bound, with a chance below 1e-9. */
const STRAY = 6.5;
/** No later month of the same kind moves the distribution further than this one did. */
const SETTLED = 2e-9;

/** The whole distribution of a park's guest count, carried forward month by month as far as it is asked for. */
export class Forecast {
  private readonly months: Outlook[];
  private readonly promoted: Inflow;
  private readonly unpromoted: Inflow;
  private settled?: Progress & { campaignSteps: number };

  constructor(readonly park: Park) {
    const start = park.guests + park.heading;
    this.months = [{ counts: certainly(start), expected: start }];
    this.promoted = new Inflow(park);
    this.unpromoted = new Inflow({ ...park, campaigns: [] });
  }

  after(months: number): Outlook {
    while (this.months.length <= months) this.addMonth();
    return this.months[months]!;
  }

  private addMonth(): void {
    const { park, months } = this;
    const before = months[months.length - 1]!;
    const stepsLeft = park.campaignWeeks * STEPS_PER_WEEK - (months.length - 1) * STEPS_PER_MONTH;
    const campaignSteps = Math.max(0, Math.min(STEPS_PER_MONTH, stepsLeft));

    let month: Progress | undefined = this.settled?.campaignSteps === campaignSteps ? this.settled : undefined;
    if (!month) {
      month = advance(park, this.promoted, { counts: before.counts, newcomers: 0 }, campaignSteps);
      month = advance(park, this.unpromoted, month, STEPS_PER_MONTH - campaignSteps);
      if (distanceBetween(before.counts, month.counts) < SETTLED) this.settled = { ...month, campaignSteps };
    }
    months.push({
      counts: month.counts,
      expected: before.expected * stayChance(park, STEPS_PER_MONTH) + month.newcomers,
    });
  }
}

/** Takes several steps at once while the count is sure to keep within one band: that gives the same distribution. */
function advance(park: Park, inflow: Inflow, { counts, newcomers }: Progress, steps: number): Progress {
  for (let left = steps; left > 0;) {
    const stride = stepsWithin(inflow.bandAt(counts.first), counts, stayChance(park, 1), left);
    const chance = stayChance(park, stride);
    const parts: Counts[] = [];
    newcomers *= chance;
    for (let low = counts.first; low <= lastOf(counts);) {
      const band = inflow.bandAt(low);
      const { chances } = between(counts, low, Math.min(band.high, lastOf(counts)));
      const common = trimmed(sumOf(binomial(low, chance), band.newcomers(stride)));
      parts.push(sumOf(common, extraSurvivors(chances, chance)));
      newcomers += totalOf(chances) * band.expectedNewcomers(stride);
      low += chances.length;
    }
    counts = trimmed(merged(parts));
    left -= stride;
  }
  return { counts: copyOf(counts), newcomers };
}

/** How many steps, from 1 to `most`, all but surely start within the band. */
function stepsWithin(band: Band, counts: Counts, stays: number, most: number): number {
  const [bottom, top] = [counts.first, lastOf(counts)];
  if (top > band.high) return 1;
  let survival = 1;
  let newcomers = 0;
  for (let steps = 1; steps < most; steps++) {
    survival *= stays;
    newcomers = newcomers * stays + band.mean;
    const variance = top * survival * (1 - survival) + newcomers;
    const stray = STRAY * Math.sqrt(variance) + STRAY ** 2 / 3;
    const staysAbove = band.low === 0 || bottom * survival + newcomers - stray >= band.low;
    if (!staysAbove || top * survival + newcomers + stray > band.high) return steps;
  }
  return most;
}
