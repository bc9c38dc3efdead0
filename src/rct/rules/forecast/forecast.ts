import { certainly, chanceOfAtLeast, quantile } from "../../../math/binomial-counts";
import { checkDeadline } from "../../../math/deadline";
import { memoized } from "../../../math/memoized";
import { type Action, Timeline } from "../actions";
import type { Park } from "../park";
import { FRAMES, STEP_FRAMES, WEEKS_PER_MONTH } from "../time";
import { type Inflow, inflowOf } from "./inflow";
import { Mixture } from "./mixture";
import { type Crowd, Stepper } from "./stepper";

/** What is known of the guests at one time. */
export interface Guests {
  readonly expected: number;
  chanceOfAtLeast(guests: number): number;
  /** The least count that is not exceeded with at least the chance `share`. */
  quantile(share: number): number;
}

/** For one known stay, the whole distribution of a park's guest count after so many weeks. */
type Chain = (weeks: number) => Crowd;

/** The chance that a step may drop from each tail. A mixture needs many chains, and promises fewer digits. */
const NEGLIGIBLE = { known: 1e-9, uncertain: 1e-5 };
const STEPS_PER_WEEK = FRAMES.week / STEP_FRAMES;

/** A park's guests over time, if the player takes these actions. It works only as far as it is asked. */
export class Forecast {
  private readonly timeline: Timeline;
  private readonly isStayUncertain: boolean;
  private readonly inflowOf = memoized(inflowOf);

  constructor(
    readonly park: Park,
    readonly actions: readonly Action[] = [],
  ) {
    this.timeline = new Timeline(park, actions);
    // A spread changes nothing where nobody leaves.
    this.isStayUncertain = park.staySpread > 1 && park.stay < Infinity;
  }

  readonly after = memoized((weeks: number): Guests => {
    if (this.isStayUncertain) return new Mixture((z) => this.chainAt(z)(weeks));
    const { counts, expected } = this.chainAt(0)(weeks);
    return {
      expected,
      chanceOfAtLeast: (guests) => chanceOfAtLeast(counts, guests),
      quantile: (share) => quantile(counts, share),
    };
  });

  /** The chance of meeting an objective: so many guests at the deadline, and the rating that it wants. */
  goalChance(target: number, weeks: number): number {
    return this.timeline.atDeadline(weeks).rating < this.park.minRating ? 0 : this.after(weeks).chanceOfAtLeast(target);
  }

  /** For the stay whose logarithm is `z` deviations above its median. */
  private readonly chainAt = memoized((z: number): Chain => {
    const { guests, heading, stay, staySpread } = this.timeline.start;
    const inflowDuring = (week: number): Inflow => this.inflowOf(this.timeline.during(week));
    const negligible = NEGLIGIBLE[this.isStayUncertain ? "uncertain" : "known"];
    return chainOf(guests + heading, inflowDuring, stay * staySpread ** z, negligible);
  });
}

/** It keeps the crowd at each whole month, and goes on from the last one before the time that is asked for. */
function chainOf(start: number, inflowDuring: (week: number) => Inflow, stay: number, negligible: number): Chain {
  const months: Crowd[] = [{ counts: certainly(start), expected: start }];
  let stepper: Stepper | undefined;
  function intoMonth(month: number, weeks: number): Crowd {
    checkDeadline();
    let crowd = months[month]!;
    const end = month * WEEKS_PER_MONTH + weeks;
    for (let week = end - weeks, alike = 1; week < end; week += alike) {
      const inflow = inflowDuring(week);
      for (alike = 1; week + alike < end && inflowDuring(week + alike) === inflow;) alike++;
      if (stepper?.inflow !== inflow) stepper = new Stepper(inflow, stay, negligible);
      crowd = stepper.advance(crowd, alike * STEPS_PER_WEEK);
    }
    return crowd;
  }
  return (weeks) => {
    const month = Math.floor(weeks / WEEKS_PER_MONTH);
    while (months.length <= month) months.push(intoMonth(months.length - 1, WEEKS_PER_MONTH));
    return intoMonth(month, weeks % WEEKS_PER_MONTH);
  };
}
