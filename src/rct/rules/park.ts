import type { Campaign } from "./data/campaigns";
import type { RideType } from "./data/ride-types";
import type { Standing } from "./rating";
import type { Lineup, OpenCounts } from "./rides";
import type { Conditions } from "./threshold";

/** What the scenario lets the player charge for. `none` is a park without money. */
export type Pricing = "both" | "entry" | "rides" | "none";

/** One plan for a park. */
export interface Park extends Conditions, Standing {
  name: string;
  /** The sum of the ordinary bonuses, of which a difficult scenario counts only so much. A typed capacity stands for it. */
  bonusSum: number;
  campaigns: readonly Campaign[];
  /** Infinity if they run throughout. */
  campaignWeeks: number;
  /** Of the ride that a campaign promotes. */
  ridePrice: number;
  /** Infinity if all can pay. */
  guestCash: number;
  /** Mean months in the park: Infinity if nobody leaves. */
  stay: number;
  /** The factor by which `stay` is often wrong; 1 if it is known. */
  staySpread: number;
  /** The rating that the objective wants beside its guests. */
  minRating: number;
  pricing: Pricing;
  noMarketing: boolean;
  /** The player's own, in dollars; 0 if not given. */
  cash: number;
  buildable: readonly RideType[];
  /** Whether `buildable` was given, so that no other type can be built. */
  knowsResearch: boolean;
  /** Without a rides table, what is open is unknown. */
  listsRides: boolean;
  open: OpenCounts;
  hasPricedRides: boolean;
  /** These three are Infinity where they are unknown. */
  handymen: number;
  mechanics: number;
  pathTiles: number;
}

/** Whether a plan's capacity or fee limit replaces the one that its rides give. */
export function isOwnFigure(figure: number): boolean {
  return figure > 0 && figure < Infinity;
}

/** The plan with all that its rides tell. */
export function withRides(plan: Park, lineup: Lineup | undefined): Park {
  if (!lineup) return plan;
  const { bonus, feeLimit } = lineup.totals(plan.rules);
  return {
    ...plan,
    listsRides: true,
    open: lineup.open,
    hasPricedRides: lineup.hasPricedRides,
    ...(isOwnFigure(plan.capacity) ? {} : { capacity: lineup.capacity(plan.difficult, plan.rules), bonusSum: bonus }),
    feeLimit: isOwnFigure(plan.feeLimit) ? plan.feeLimit : feeLimit,
  };
}

export function withoutBadAwards(park: Park): Park {
  return { ...park, badAwards: 0, awards: park.awards.filter(({ good }) => good) };
}

export function chargesEntry({ pricing }: Pick<Park, "pricing">): boolean {
  return pricing === "both" || pricing === "entry";
}

export function chargesRides({ pricing }: Pick<Park, "pricing">): boolean {
  return pricing === "both" || pricing === "rides";
}
