import { reaches } from "../../math/rounding";
import type { RideType } from "./data/ride-types";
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
  /** These replace the computed value and the type's bonus. */
  value?: number;
  bonus?: number;
}

/** What one ride of a record is worth to the park when it is open. */
interface Worth {
  ride: Ride;
  bonus: number;
  difficultBonus: number;
  value: number;
}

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
  /** The rides that add nothing until they are opened or fixed. */
  readonly idle: readonly Ride[];
  private readonly totalsByRules = new Map<Ruleset, Totals>();
  private reopened?: Lineup;

  constructor(
    private readonly rides: readonly Ride[],
    readonly valuation: Valuation,
  ) {
    this.idle = rides.filter(({ status }) => status !== "open");
  }

  totals(rules: Ruleset): Totals {
    const totals = this.totalsByRules.get(rules) ?? totalsOf(this.rides, this.valuation, rules);
    this.totalsByRules.set(rules, totals);
    return totals;
  }

  capacity(difficult: boolean, rules: Ruleset): number {
    const { bonus, difficultBonus } = this.totals(rules);
    return Math.min(MAX_CAPACITY, difficult ? Math.min(DIFFICULT_CEILING, bonus) + difficultBonus : bonus);
  }

  allOpen(): Lineup {
    return (this.reopened ??= new Lineup(
      this.rides.map((ride) => ({ ...ride, status: "open" })),
      this.valuation,
    ));
  }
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
    return { ride, bonus, difficultBonus: earnsDifficultBonus(ride) ? 2 * bonus : 0, value };
  });
  const sum = (statuses: readonly RideStatus[], each: (worth: Worth) => number): number =>
    worths.reduce(
      (total, worth) => total + (statuses.includes(worth.ride.status) ? each(worth) * worth.ride.count : 0),
      0,
    );

  return {
    worths,
    bonus: sum(["open"], ({ bonus }) => bonus),
    difficultBonus: sum(rules.earnsDifficultBonus, ({ difficultBonus }) => difficultBonus),
    feeLimit:
      valuation === "unknown" ? Infinity : 2 * sum(["open"], ({ value, ride }) => Math.max(0, value - ride.price)),
  };
}

function earnsDifficultBonus({ type, length, excitement }: Ride): boolean {
  return type.canEarnDifficultBonus && reaches(length, DIFFICULT_METRES) && excitement >= DIFFICULT_EXCITEMENT;
}
