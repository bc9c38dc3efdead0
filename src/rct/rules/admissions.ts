import type { Campaign } from "./data/campaigns";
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

/** $999, the most that a fee or price may be. */
export const MAX_FEE = 9_990;

/** A guest carries the scenario's cash plus one of these, each as often. */
const CASH_SPREAD = [-100, 0, 100, 200];

export function campaignThreshold(
  { key, threshold }: Campaign,
  fee: number,
  ridePrice: number,
  rules: Ruleset,
): number {
  const price = key === "freeRide" ? ridePrice : fee;
  return price < (rules.voucherFloors[key] ?? 0) ? Math.floor(threshold / 8) : threshold;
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
  // Income rises with the fee until the threshold or the share who can pay drops, so the best is just before a drop.
  const fees = [...feeBreakpoints(park), ...purses(park)].map((fee) => Math.min(MAX_FEE, fee)).sort((a, b) => a - b);
  let best = { fee: 0, income: 0 };
  for (const fee of fees) {
    const income = fee * admitted(ownStream({ ...park, fee }), FRAMES.month);
    if (income > best.income) best = { fee, income };
  }
  return best.fee;
}

/** The highest fee that does not cut the threshold and that every guest can pay. Infinity if nothing limits it. */
export function highestHarmlessFee(park: Park): number {
  const fee = Math.min(park.feeLimit, ...purses(park));
  return fee === Infinity ? fee : Math.min(MAX_FEE, fee);
}

function stream(park: Park, threshold: number, fee: number): Stream {
  return { threshold, fee, canPay: purses(park).filter((cash) => cash >= fee).length / CASH_SPREAD.length };
}

function purses({ guestCash }: Park): number[] {
  return CASH_SPREAD.map((extra) => Math.max(0, guestCash + extra));
}
