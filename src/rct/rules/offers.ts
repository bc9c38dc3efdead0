// What the game lets a player buy, and when.

import { type Action, inOrder, Timeline } from "./actions";
import type { Campaign } from "./data/campaigns";
import { chargesEntry, chargesRides, type Park } from "./park";
import { OPENRCT2 } from "./rulesets";

type CampaignObjection = "noMoney" | "noMarketing" | "noEntryFee" | "noRidePrices" | "noStall" | "noRide";
export type Objection = CampaignObjection | "tooShort" | "stillRunning" | "notResearched" | "feeTooHigh";

/** The game sells a campaign for at least so many weeks. */
export const SHORTEST_RUN = 2;

/** The fees at which the entry vouchers work in every version. A save of the original game may be played in OpenRCT2. */
export const VOUCHER_FEES = OPENRCT2.voucherFloors;

/** Whether the game's marketing window lists the campaign. */
export function isOffered(park: Park, campaign: Campaign): boolean {
  return campaignObjection(park, campaign) === undefined;
}

/** An entry voucher for a small fee works in one version of the game and not in the next, so none is proposed. */
export function isDependable({ fee }: Park, { key }: Campaign): boolean {
  return (key !== "freeEntry" && key !== "halfPriceEntry") || fee === 0 || fee >= VOUCHER_FEES[key];
}

/** Whether a plan or the advice may start the campaign now. */
export function mayStart(park: Park, campaign: Campaign): boolean {
  return !park.campaigns.includes(campaign) && isOffered(park, campaign) && isDependable(park, campaign);
}

/** Whether the step only says how long one of the park's present campaigns goes on, as a saved game's do. */
export function isRunning(park: Park, step: Action): boolean {
  return step.kind === "campaign" && step.week === 0 && park.campaigns.includes(step.what);
}

/** Why the game would not offer a step on its date, for those before the deadline that it would not. */
export function objectionsTo(start: Park, steps: readonly Action[], weeks: number): Map<Action, Objection | undefined> {
  const timeline = new Timeline(start, steps);
  const runsUntil = new Map(start.campaigns.map((campaign) => [campaign, start.campaignWeeks]));
  function objectionTo(step: Action): Objection | undefined {
    const { week, kind, what, amount } = step;
    if (kind === "build" || kind === "buildLong")
      return start.knowsResearch && !start.buildable.includes(what) ? "notResearched" : undefined;
    if (kind === "fee" && amount > 0 && !chargesEntry(start)) return "noEntryFee";
    if (kind === "fee" && amount > start.rules.mostFee) return "feeTooHigh";
    if (kind !== "campaign") return undefined;
    const freeFrom = runsUntil.get(what) ?? 0;
    runsUntil.set(what, Math.max(freeFrom, week + amount));
    if (isRunning(start, step)) return undefined;
    const timing = amount < SHORTEST_RUN ? "tooShort" : week < freeFrom ? "stillRunning" : undefined;
    return campaignObjection(timeline.during(Math.min(week, weeks)), what) ?? timing;
  }
  return new Map(inOrder(steps).map((step) => [step, objectionTo(step)]));
}

function campaignObjection(park: Park, { key }: Campaign): CampaignObjection | undefined {
  const { open, listsRides } = park;
  if (park.pricing === "none") return "noMoney";
  if (park.noMarketing) return "noMarketing";
  if ((key === "freeEntry" || key === "halfPriceEntry") && !chargesEntry(park)) return "noEntryFee";
  if (key === "freeRide" && !chargesRides(park)) return "noRidePrices";
  if (key === "freeFood" && listsRides && !open.food_stall && !open.drink_stall) return "noStall";
  if ((key === "freeRide" || key === "rideAdvert") && listsRides && !open.ride) return "noRide";
  return undefined;
}
