// What a form needs to know of a park, beside its reports.

import { type Action, build, HANDYMAN, Timeline } from "../rules/actions";
import { type Campaign, CAMPAIGNS } from "../rules/data/campaigns";
import { isRide } from "../rules/data/ride-types";
import { isOffered } from "../rules/offers";
import { chargesEntry, type Park } from "../rules/park";
import { longRideType } from "../rules/plan/builds";
import type { Ride } from "../rules/rides";
import { FULL_RATING } from "../rules/threshold";
import { WEEKS_PER_MONTH } from "../rules/time";
import { parkOf, type RidesTable } from "./rides-table";
import { toDollars } from "./units";

export type { Action } from "../rules/actions";
export { chargesEntry, chargesRides, isOwnFigure, type Park } from "../rules/park";
export type { Ride } from "../rules/rides";
export { MAX_FEE } from "../rules/rulesets";
export { FULL_RATING } from "../rules/threshold";
export { dateAt, DRAWS, type GameDate, MONTHS_PER_YEAR, monthsAt, WEEKS_PER_MONTH } from "../rules/time";
export { MONTHS_AHEAD } from "./proposals";

export function offeredCampaigns(plan: Park, rides?: RidesTable): Campaign[] {
  const park = parkOf(plan, rides, false);
  return CAMPAIGNS.filter((campaign) => isOffered(park, campaign));
}

/** One step of each kind that the scenario allows, for the player to change. */
export function starterSteps(plan: Park, rides?: RidesTable): Action[] {
  const ride = plan.buildable.find(({ isFromPrice }) => !isFromPrice) ?? plan.buildable[0];
  const [campaign] = offeredCampaigns(plan, rides);
  const steps: (Action | false | undefined)[] = [
    ride && build(ride, 1),
    plan.difficult && build(longRideType(plan), 1, "buildLong"),
    campaign && { week: 0, kind: "campaign", what: campaign, amount: 6 },
    chargesEntry(plan) && { week: 0, kind: "fee", amount: plan.fee },
    { week: 0, kind: "rating", amount: FULL_RATING },
    { week: 0, kind: "hire", what: HANDYMAN, amount: 1 },
    { week: 0, kind: "path", amount: 50 },
  ];
  return steps.flatMap((step) => step || []);
}

/** In dollars, among the open rides. Free rides are best given on that one. */
export function dearestRidePrice(rides: readonly Ride[]): number {
  const open = rides.filter(({ status, type }) => status === "open" && isRide(type));
  return toDollars(Math.max(0, ...open.map(({ price }) => price)));
}

export function ratingAtDeadline(plan: Park, steps: readonly Action[], months: number): number {
  return new Timeline(plan, steps).atDeadline(months * WEEKS_PER_MONTH).rating;
}
