import { memoized } from "../../math/memoized";
import { reaches } from "../../math/rounding";
import { isRide, type RideType } from "./data/ride-types";
import { type RideSums, rideSums } from "./rating";
import { type Appraisal, rideValue } from "./ride-value";
import type { RideStatus, Ruleset } from "./rulesets";

/** One or more rides, shops or facilities that are alike. */
export interface Ride extends Appraisal {
  name: string;
  type: RideType;
  count: number;
  status: RideStatus;
  /** In metres. */
  length: number;
  price: number;
  /** In whole percent. */
  downtime: number;
  /** These replace the computed value and the type's bonus. */
  value?: number;
  bonus?: number;
  /** The name of the one plan that has it, or "" if all do. */
  park: string;
}

/** What one ride of a record is worth to the park when it is open. */
export interface Worth {
  ride: Ride;
  bonus: number;
  difficultBonus: number;
  value: number;
  isDuplicate: boolean;
}

/** How many are open: every ride under "ride", and each shop or facility under its type's key. */
export type OpenCounts = Readonly<Partial<Record<string, number>>>;

interface Totals {
  worths: readonly Worth[];
  bonus: number;
  difficultBonus: number;
  /** Infinity where the values are unknown. */
  feeLimit: number;
}

/** Where values come from: ratings and age (unless a ride has a stored one), stored ones alone, or nowhere. */
type Valuation = "computed" | "stored" | "unknown";

export const MAX_CAPACITY = 65_535;
/** A difficult scenario holds the sum of the ordinary bonuses at this. */
export const DIFFICULT_CEILING = 1_000;

const DIFFICULT_EXCITEMENT = 600;
const DIFFICULT_METRES = 600;

/** A park's rides. Thousands of plans may share them, so each sum is made once. */
export class Lineup {
  /** The rides that add nothing until they are opened or fixed, less those that are scenery or unfinished. */
  readonly idle: readonly Ride[];
  readonly open: OpenCounts;
  /** Whether an open ride has a price. Shops have no excitement, and do not count. */
  readonly hasPricedRides: boolean;
  readonly sums: RideSums;
  readonly totals = memoized((rules: Ruleset) => totalsOf(this.rides, this.valuation, rules));

  /** `showsRatings` says that a ride which has neither excitement nor value was never rated. */
  constructor(
    readonly rides: readonly Ride[],
    readonly valuation: Valuation,
    private readonly showsRatings: boolean,
  ) {
    const isFinished = ({ status, excitement, value }: Ride): boolean =>
      !showsRatings || excitement > 0 || value !== undefined || status === "broken";
    this.idle = rides.filter((ride) => ride.status !== "open" && isFinished(ride));
    const open = rides.filter(({ status }) => status === "open");
    this.open = open.reduce((counts, { type, count }) => withOpened(counts, type, count), {});
    this.hasPricedRides = open.some(({ excitement, price }) => excitement > 0 && price > 0);
    this.sums = rideSums(rides);
  }

  capacity(difficult: boolean, rules: Ruleset): number {
    const { bonus, difficultBonus } = this.totals(rules);
    return Math.min(MAX_CAPACITY, difficult ? Math.min(DIFFICULT_CEILING, bonus) + difficultBonus : bonus);
  }

  withIdleOpen(): Lineup {
    const idle = new Set(this.idle);
    return this.of(this.rides.map((ride) => (idle.has(ride) ? { ...ride, status: "open" } : ride)));
  }

  /** Other rides from the same table. */
  of(rides: readonly Ride[]): Lineup {
    return new Lineup(rides, this.valuation, this.showsRatings);
  }
}

export function withOpened(open: OpenCounts, type: RideType, count: number): OpenCounts {
  const key = isRide(type) ? "ride" : type.key;
  return { ...open, [key]: (open[key] ?? 0) + count };
}

function totalsOf(rides: readonly Ride[], valuation: Valuation, rules: Ruleset): Totals {
  const rivals = new Map<string, number>();
  for (const { type, status, count } of rides) {
    const family = rules.familyOf(type);
    if (rules.competes.includes(status)) rivals.set(family, (rivals.get(family) ?? 0) + count);
  }

  const worths = rides.map((ride) => {
    const bonus = ride.bonus ?? rules.bonusOf(ride.type);
    const isDuplicate = (rivals.get(rules.familyOf(ride.type)) ?? 0) >= 2;
    const value = ride.value ?? (valuation === "computed" ? rideValue(ride.type, ride, isDuplicate, rules) : 0);
    return { ride, bonus, difficultBonus: earnsDifficultBonus(ride) ? 2 * bonus : 0, value, isDuplicate };
  });
  const open = worths.filter(({ ride }) => ride.status === "open");
  const earning = worths.filter(({ ride }) => rules.earnsDifficultBonus.includes(ride.status));
  const spareValue = open.reduce((sum, { ride, value }) => sum + ride.count * Math.max(0, value - ride.price), 0);
  return {
    worths,
    bonus: open.reduce((sum, { ride, bonus }) => sum + ride.count * bonus, 0),
    difficultBonus: earning.reduce((sum, { ride, difficultBonus }) => sum + ride.count * difficultBonus, 0),
    feeLimit: valuation === "unknown" ? Infinity : 2 * spareValue,
  };
}

function earnsDifficultBonus({ type, length, excitement }: Ride): boolean {
  return type.canEarnDifficultBonus && reaches(length, DIFFICULT_METRES) && excitement >= DIFFICULT_EXCITEMENT;
}
