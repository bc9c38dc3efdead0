import type { Ruleset } from "./rulesets";

/** All that the threshold depends on. A limit of Infinity is no limit. */
export interface Conditions {
  rating: number;
  /** In the park. */
  guests: number;
  /** Sent already, but not yet through the gate. */
  heading: number;
  capacity: number;
  fee: number;
  feeLimit: number;
  goodAwards: number;
  badAwards: number;
  /** These apply in order, after the counted ones. An award's `months` are Infinity if it is held throughout. */
  awards: readonly { good: boolean; months: number }[];
  difficult: boolean;
  rules: Ruleset;
}

/** A higher rating brings no more guests. */
export const FULL_RATING = 850;
/** How far past its capacity a difficult park fills before guests stop coming. */
export const HARD_STOP_MARGIN = 150;

const quarter = (threshold: number): number => Math.floor(threshold / 4);
export const isOverCapacity = ({ guests, heading, capacity }: Conditions): boolean => guests + heading > capacity;

export type Step =
  "rating" | "overCapacity" | "difficult" | "crowd" | "feeOverLimit" | "feeOverTwice" | "awards" | "hardStop";

/** The threshold after each of the game's steps. */
export function thresholdSteps(park: Conditions): Record<Step, number> {
  const quarterIf = (isSo: boolean, threshold: number): number => (isSo ? quarter(threshold) : threshold);
  const rating = 50 + Math.min(FULL_RATING, Math.max(200, park.rating)) - 200;
  const overCapacity = quarterIf(isOverCapacity(park), rating);
  const difficult = quarterIf(park.difficult && isOverCapacity(park), overCapacity);
  const crowd = quarterIf(park.guests + park.heading > park.rules.crowd, difficult);
  const feeOverLimit = quarterIf(park.fee > park.feeLimit, crowd);
  const feeOverTwice = quarterIf(Math.floor(park.fee / 2) > park.feeLimit, feeOverLimit);
  const awards = withAwards(feeOverTwice, park);
  const hardStop = park.difficult && park.guests > park.capacity + HARD_STOP_MARGIN ? 0 : awards;
  return { rating, overCapacity, difficult, crowd, feeOverLimit, feeOverTwice, awards, hardStop };
}

/** The chance, out of 65,536, that a frame sends a guest. */
export function thresholdOf(park: Conditions): number {
  return thresholdSteps(park).hardStop;
}

/** The guest counts after which the threshold may change. */
export function guestBreakpoints({ capacity, difficult, rules }: Conditions): number[] {
  return [capacity, rules.crowd, difficult ? capacity + HARD_STOP_MARGIN : Infinity];
}

export function awardCount(park: Conditions): number {
  return park.goodAwards + park.badAwards + park.awards.length;
}

function withAwards(start: number, { goodAwards, badAwards, awards }: Conditions): number {
  let threshold = start;
  for (let count = 0; count < goodAwards; count++) threshold += quarter(threshold);
  for (let count = 0; count < badAwards; count++) threshold -= quarter(threshold);
  for (const { good } of awards) threshold += good ? quarter(threshold) : -quarter(threshold);
  return threshold;
}
