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
  /** These apply in order, after the counted ones. */
  awards: readonly { good: boolean }[];
  difficult: boolean;
  rules: Ruleset;
}

/** A higher rating brings no more guests. */
export const FULL_RATING = 850;
/** How far past its capacity a difficult park fills before guests stop coming. */
export const HARD_STOP_MARGIN = 150;

const quarter = (threshold: number): number => Math.floor(threshold / 4);
export const isOverCapacity = ({ guests, heading, capacity }: Conditions): boolean => guests + heading > capacity;

/** The steps in the game's order. Each turns the threshold so far into the next. */
const STEPS = {
  rating: (_, { rating }) => 50 + Math.min(FULL_RATING, Math.max(200, rating)) - 200,
  overCapacity: (threshold, park) => (isOverCapacity(park) ? quarter(threshold) : threshold),
  difficult: (threshold, park) => (park.difficult && isOverCapacity(park) ? quarter(threshold) : threshold),
  crowd: (threshold, { guests, heading, rules }) => (guests + heading > rules.crowd ? quarter(threshold) : threshold),
  feeOverLimit: (threshold, { fee, feeLimit }) => (fee > feeLimit ? quarter(threshold) : threshold),
  feeOverTwice: (threshold, { fee, feeLimit }) => (Math.floor(fee / 2) > feeLimit ? quarter(threshold) : threshold),
  awards: withAwards,
  hardStop: (threshold, park) => (park.difficult && park.guests > park.capacity + HARD_STOP_MARGIN ? 0 : threshold),
} satisfies Record<string, (threshold: number, park: Conditions) => number>;

export type Step = keyof typeof STEPS;

const STEPS_IN_ORDER = Object.entries(STEPS) as [Step, (typeof STEPS)[Step]][];

/** The chance, out of 65,536, that a frame sends a guest. `record` hears the figure after each step. */
export function thresholdOf(park: Conditions, record?: (step: Step, threshold: number) => void): number {
  let threshold = 0;
  for (const [step, apply] of STEPS_IN_ORDER) {
    threshold = apply(threshold, park);
    record?.(step, threshold);
  }
  return threshold;
}

/** The guest counts after which the threshold may change. */
export function guestBreakpoints({ capacity, difficult, rules }: Conditions): number[] {
  return [capacity, rules.crowd, difficult ? capacity + HARD_STOP_MARGIN : Infinity];
}

/** The fees after which the threshold may change. */
export function feeBreakpoints({ feeLimit }: Conditions): number[] {
  return [feeLimit, 2 * feeLimit + 1];
}

export function awardCount(park: Pick<Conditions, "goodAwards" | "badAwards" | "awards">): number {
  return park.goodAwards + park.badAwards + park.awards.length;
}

function withAwards(start: number, { goodAwards, badAwards, awards }: Conditions): number {
  let threshold = start;
  for (let count = 0; count < goodAwards; count++) threshold += quarter(threshold);
  for (let count = 0; count < badAwards; count++) threshold -= quarter(threshold);
  for (const { good } of awards) threshold += good ? quarter(threshold) : -quarter(threshold);
  return threshold;
}
