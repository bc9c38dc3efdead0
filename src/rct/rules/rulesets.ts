import type { RideType } from "./data/ride-types";

export type RideStatus = "open" | "closed" | "testing" | "broken" | "crashed";

/** What differs between versions of the game. Here and in all the rules, money is in the game's steps of $0.10. */
export interface Ruleset {
  /** Above this many guests the threshold is quartered. */
  crowd: number;
  /** The least fee, or ride price, at which each voucher has its full effect. */
  voucherFloors: Record<"freeEntry" | "freeRide" | "halfPriceEntry", number>;
  /** The highest entrance fee. */
  mostFee: number;
  /** The most weeks for which a campaign can be bought at once. */
  longestRun: number;
  earnsDifficultBonus: readonly RideStatus[];
  /** Where two rides of one family are in these states, every ride of that family loses value. */
  competes: readonly RideStatus[];
  familyOf(type: RideType): string;
  bonusOf(type: RideType): number;
  /** A ride's value after so many of the age bands. */
  decay(value: number, bands: number): number;
}

/** $999, the most that a fee or price may be in any version. */
export const MAX_FEE = 9_990;

/** What each age band takes off: a quarter four times, then a half twice. */
const DECAY_DIVISORS = [4, 4, 4, 4, 2, 2];

export const GUIDE: Ruleset = {
  crowd: 7_000,
  voucherFloors: { freeEntry: 40, freeRide: 30, halfPriceEntry: 60 },
  mostFee: MAX_FEE,
  longestRun: 6,
  earnsDifficultBonus: ["open", "closed", "testing"],
  competes: ["open", "closed", "testing", "broken", "crashed"],
  familyOf: (type) => type.classicType ?? type.key,
  bonusOf: (type) => type.classicBonus ?? type.bonus,
  decay: (value, bands) =>
    DECAY_DIVISORS.slice(0, bands).reduce((left, divisor) => left - Math.floor(left / divisor), value),
};

export const CLASSIC: Ruleset = {
  ...GUIDE,
  voucherFloors: { freeEntry: 4, freeRide: 3, halfPriceEntry: 6 },
  mostFee: 1_000,
};

export const OPENRCT2: Ruleset = {
  crowd: 52_000,
  voucherFloors: { freeEntry: 40, freeRide: 3, halfPriceEntry: 60 },
  mostFee: MAX_FEE,
  longestRun: 12,
  earnsDifficultBonus: ["open"],
  competes: ["open", "broken", "crashed"],
  familyOf: (type) => type.key,
  bonusOf: (type) => type.bonus,
  // The same shares, rounded once. The divisors are powers of two, so the product is exact.
  decay: (value, bands) =>
    Math.floor(DECAY_DIVISORS.slice(0, bands).reduce((left, divisor) => left - left / divisor, value)),
};
