import type { Campaign } from "./data/campaigns";
import type { Lineup } from "./rides";
import type { Conditions } from "./threshold";

/** One plan for a park. */
export interface Park extends Conditions {
  name: string;
  campaigns: readonly Campaign[];
  /** Infinity if they run throughout. */
  campaignWeeks: number;
  /** Of the ride that a campaign promotes. */
  ridePrice: number;
  /** Infinity if all can pay. */
  guestCash: number;
  /** Mean months in the park: Infinity if nobody leaves, and 0 if the player gave no estimate. */
  stay: number;
}

/** Whether a plan's capacity or fee limit replaces the one that its rides give. */
export function isOwnFigure(figure: number): boolean {
  return figure > 0 && figure < Infinity;
}

/** The plan with the capacity and fee limit that hold for it. */
export function withRides(plan: Park, lineup: Lineup | undefined): Park {
  if (!lineup) return plan;
  return {
    ...plan,
    capacity: isOwnFigure(plan.capacity) ? plan.capacity : lineup.capacity(plan.difficult, plan.rules),
    feeLimit: isOwnFigure(plan.feeLimit) ? plan.feeLimit : lineup.totals(plan.rules).feeLimit,
  };
}
