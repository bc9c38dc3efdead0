import { chanceOfAtLeast, quantile } from "../../../math/binomial-counts";
import { type Action, Timeline } from "../actions";
import type { Park } from "../park";
import { Chain } from "./chain";
import { Inflow } from "./inflow";
import { Mixture } from "./mixture";

/** What is known of the guests at one time. */
export interface Guests {
  readonly expected: number;
  chanceOfAtLeast(guests: number): number;
  /** The least count that is not exceeded with at least the chance `share`. */
  quantile(share: number): number;
}

/** The chance that a step may drop from each tail. A mixture needs many chains, and promises fewer digits. */
const NEGLIGIBLE = { known: 1e-9, uncertain: 1e-5 };

/** A park's guests over time, if the player takes these actions. It works only as far as it is asked. */
export class Forecast {
  private readonly timeline: Timeline;
  private readonly isStayUncertain: boolean;
  private readonly inflows = new Map<Park, Inflow>();
  private readonly chains = new Map<number, Chain>();
  private readonly guestsByWeek = new Map<number, Guests>();

  constructor(
    readonly park: Park,
    readonly actions: readonly Action[] = [],
  ) {
    this.timeline = new Timeline(park, actions);
    // A spread changes nothing where nobody leaves.
    this.isStayUncertain = park.staySpread > 1 && park.stay < Infinity;
  }

  after(weeks: number): Guests {
    const guests = this.guestsByWeek.get(weeks) ?? this.guestsAfter(weeks);
    this.guestsByWeek.set(weeks, guests);
    return guests;
  }

  /** The chance of meeting an objective: so many guests at the deadline, and the rating that it wants. */
  goalChance(target: number, weeks: number): number {
    return this.timeline.atDeadline(weeks).rating < this.park.minRating ? 0 : this.after(weeks).chanceOfAtLeast(target);
  }

  private guestsAfter(weeks: number): Guests {
    if (this.isStayUncertain) return new Mixture((z) => this.chainAt(z).after(weeks));
    const { counts, expected } = this.chainAt(0).after(weeks);
    return {
      expected,
      chanceOfAtLeast: (guests) => chanceOfAtLeast(counts, guests),
      quantile: (share) => quantile(counts, share),
    };
  }

  /** For the stay whose logarithm is `z` deviations above its median. */
  private chainAt(z: number): Chain {
    const { guests, heading, stay, staySpread } = this.timeline.start;
    const negligible = NEGLIGIBLE[this.isStayUncertain ? "uncertain" : "known"];
    const chain =
      this.chains.get(z) ??
      new Chain(guests + heading, (week) => this.inflowDuring(week), stay * staySpread ** z, negligible);
    this.chains.set(z, chain);
    return chain;
  }

  private inflowDuring(week: number): Inflow {
    const park = this.timeline.during(week);
    const inflow = this.inflows.get(park) ?? new Inflow(park);
    this.inflows.set(park, inflow);
    return inflow;
  }
}
