import type { Campaign, CampaignKey } from "./data/campaigns";
import type { Park } from "./park";
import type { Ruleset } from "./rulesets";
import { feeBreakpoints, thresholdOf } from "./threshold";
import { arrivals, FRAMES } from "./time";

/** The guests that the park's own draw, or one campaign, sends to the gate. */
export interface Stream {
  threshold: number;
  /** What each must pay to get in. */
  fee: number;
  /** The share of them who can. */
  canPay: number;
}

/** A guest carries the scenario's cash plus one of these, each as often. */
const CASH_SPREAD = [-100, 0, 100, 200];

export function campaignThreshold(
  { key, threshold }: Campaign,
  fee: number,
  ridePrice: number,
  rules: Ruleset,
): number {
  const price = key === "freeRide" ? ridePrice : fee;
  const floors: Partial<Record<CampaignKey, number>> = rules.voucherFloors;
  return price < (floors[key] ?? 0) ? Math.floor(threshold / 8) : threshold;
}

export function ownStream(park: Park): Stream {
  return stream(park, thresholdOf(park), park.fee);
}

export function campaignStream(park: Park, campaign: Campaign): Stream {
  const fee =
    campaign.key === "freeEntry" ? 0 : campaign.key === "halfPriceEntry" ? Math.floor(park.fee / 2) : park.fee;
  return stream(park, campaignThreshold(campaign, park.fee, park.ridePrice, park.rules), fee);
}

export function campaignStreams(park: Park): Stream[] {
  return park.campaigns.map((campaign) => campaignStream(park, campaign));
}

/** The mean number who get in over so many frames. */
export function admitted({ threshold, canPay }: Stream, frames: number): number {
  return arrivals(threshold, frames) * canPay;
}

/** The guests who get in each month, campaigns included, and what they pay. */
export function monthlyTakings(park: Park): { guests: number; income: number } {
  const takings = { guests: 0, income: 0 };
  for (const source of [ownStream(park), ...campaignStreams(park)]) {
    const guests = admitted(source, FRAMES.month);
    takings.guests += guests;
    takings.income += guests * source.fee;
  }
  return takings;
}

/** The lowest fee that takes the most from the park's own draw. */
export function bestFee(park: Park): number {
  let best = { fee: 0, income: 0 };
  for (const fee of feesBeforeDrops(park)) {
    const income = fee * admitted(ownStream({ ...park, fee }), FRAMES.month);
    if (income > best.income) best = { fee, income };
  }
  return best.fee;
}

/** The last fee before each drop in the threshold or in the share who can pay, lowest first. */
export function feesBeforeDrops(park: Park): number[] {
  return [...feeBreakpoints(park), ...purses(park)]
    .map((fee) => Math.min(park.rules.mostFee, fee))
    .sort((a, b) => a - b);
}

export function poorestPurse(park: Park): number {
  return purses(park)[0]!;
}

function stream(park: Park, threshold: number, fee: number): Stream {
  return { threshold, fee, canPay: purses(park).filter((cash) => cash >= fee).length / CASH_SPREAD.length };
}

function purses({ guestCash }: Park): number[] {
  return CASH_SPREAD.map((extra) => Math.max(0, guestCash + extra));
}
