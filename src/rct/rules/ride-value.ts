import type { RideType } from "./data/ride-types";
import type { Ruleset } from "./rulesets";

/** What a ride's value is computed from. Ratings are in hundredths, and age in months. */
export interface Appraisal {
  excitement: number;
  intensity: number;
  nausea: number;
  age: number;
}

const NOVELTY = [
  { until: 5, extra: 30 },
  { until: 13, extra: 10 },
];
const AGE_BANDS = [40, 64, 88, 104, 120, 128];
/** From this age a ride is a classic, and only the first two bands count. */
const CLASSIC_AGE = 200;
/** The game's price box stops at $20. */
const TOP_PRICE = 200;

/** The ages at which a ride's value may change. */
export const TURNING_AGES = [...NOVELTY.map(({ until }) => until), ...AGE_BANDS, CLASSIC_AGE];

export function rideValue(type: RideType, ride: Appraisal, isDuplicate: boolean, rules: Ruleset): number {
  const { excitement, intensity, nausea, age } = ride;
  if (excitement === 0) return 0;
  const weighed = (rating: number, index: 0 | 1 | 2): number => Math.floor((rating * type.weights[index]) / 1024);
  const novelty = NOVELTY.find(({ until }) => age < until)?.extra ?? 0;
  const bands = age >= CLASSIC_AGE ? 2 : AGE_BANDS.filter((from) => age >= from).length;
  const value = rules.decay(weighed(excitement, 0) + weighed(intensity, 1) + weighed(nausea, 2) + novelty, bands);
  return Math.max(0, isDuplicate ? value - Math.floor(value / 4) : value);
}

/** The highest price that guests accept for a ride of this value. */
export function maxPrice(value: number, paidEntry: boolean): number {
  return Math.min(TOP_PRICE, 2 * (paidEntry ? Math.floor(value / 4) : value));
}

/** The highest price that guests call good value. */
export function goodValuePrice(value: number): number {
  return Math.min(TOP_PRICE, Math.floor(value / 2));
}
