import { bestOf } from "../../math/search";
import type { Campaign, CampaignKey } from "./data/campaigns";
import type { Park } from "./park";
import type { Ruleset } from "./rulesets";
import { thresholdOf } from "./threshold";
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

export function campaignThreshold(campaign: Campaign, fee: number, ridePrice: number, rules: Ruleset): number {
  const floors: Partial<Record<CampaignKey, number>> = rules.voucherFloors;
  const price = campaign.key === "freeRide" ? ridePrice : fee;
  return price < (floors[campaign.key] ?? 0) ? Math.floor(campaign.threshold / 8) : campaign.threshold;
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
  const streams = [ownStream(park), ...campaignStreams(park)];
  return {
    guests: streams.reduce((sum, source) => sum + admitted(source, FRAMES.month), 0),
    income: streams.reduce((sum, source) => sum + admitted(source, FRAMES.month) * source.fee, 0),
  };
}

/** The lowest fee that takes the most from the park's own draw. */
export function bestFee(park: Park): number {
  return bestOf([0, ...feesBeforeDrops(park)], (fee) => fee * admitted(ownStream({ ...park, fee }), FRAMES.month))!;
}

/** The last fee before each drop in the threshold or in the share who can pay, lowest first. */
export function feesBeforeDrops(park: Park): number[] {
  const fees = [park.feeLimit, 2 * park.feeLimit + 1, ...pursesOf(park)];
  return fees.map((fee) => Math.min(park.rules.mostFee, fee)).sort((a, b) => a - b);
}

function stream(park: Park, threshold: number, fee: number): Stream {
  return { threshold, fee, canPay: pursesOf(park).filter((cash) => cash >= fee).length / CASH_SPREAD.length };
}

/** What guests carry, the poorest first. */
export function pursesOf({ guestCash }: Park): number[] {
  return CASH_SPREAD.map((extra) => Math.max(0, guestCash + extra));
}
