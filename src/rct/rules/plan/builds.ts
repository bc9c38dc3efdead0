import type { Action } from "../actions";
import { RIDE_TYPES, type RideType } from "../data/ride-types";
import type { Park } from "../park";
import { DIFFICULT_CEILING, MAX_CAPACITY } from "../rides";

export interface Build {
  type: RideType;
  count: number;
}

/** Rides to build, their bonuses' sum and their price in dollars. */
export interface Purchase {
  builds: readonly Build[];
  bonus: number;
  cost: number;
}

/** More of one type bore the guests, and lower each other's value. */
export const USUAL_MOST_OF_TYPE = 3;

export const FIXED_PRICE_TYPES = RIDE_TYPES.filter(({ isFromPrice }) => !isFromPrice);

const WOODEN_COASTER = RIDE_TYPES.find(({ key }) => key === "wooden_rc")!;

/** What a park can build, to find the cheapest rides for any bonus. */
export class Catalogue {
  /** The bonus of all that may be built, or as much of it as would count. */
  readonly mostBonus: number;
  /** The cheapest bonus first. */
  private readonly offers: { type: RideType; bonus: number }[];

  constructor(
    park: Park,
    types: readonly RideType[],
    private readonly mostOfType: number,
  ) {
    this.offers = types
      .map((type) => ({ type, bonus: park.rules.bonusOf(type) }))
      .sort((a, b) => a.type.price / a.bonus - b.type.price / b.bonus);
    this.mostBonus = Math.min(bonusRoom(park), mostOfType * this.offers.reduce((sum, { bonus }) => sum + bonus, 0));
  }

  /** Branch and bound, for a `wanted` of at most `mostBonus`. It may miss a saving of `slack` times the cost. */
  cheapest(wanted: number, slack = 0.002): Purchase {
    const { offers, mostOfType } = this;
    let best: Purchase = { builds: [], bonus: 0, cost: Infinity };
    const counts: number[] = [];
    const visit = (index: number, bonus: number, cost: number): void => {
      if (cost + this.leastCost(index, wanted - bonus) >= best.cost * (1 - slack)) return;
      if (bonus >= wanted) {
        const builds = counts.slice(0, index).map((count, at) => ({ type: offers[at]!.type, count }));
        best = { builds: builds.filter(({ count }) => count > 0), bonus, cost };
        return;
      }
      const offer = offers[index]!;
      for (let count = Math.min(mostOfType, Math.ceil((wanted - bonus) / offer.bonus)); count >= 0; count--) {
        counts[index] = count;
        visit(index + 1, bonus + count * offer.bonus, cost + count * offer.type.price);
      }
    };
    visit(0, 0, 0);
    return best;
  }

  /** From the offers from `index` on, if part of a ride could be built. */
  private leastCost(index: number, wanted: number): number {
    let cost = 0;
    for (; wanted > 0; index++) {
      const offer = this.offers[index];
      if (!offer) return Infinity;
      const bonus = Math.min(wanted, this.mostOfType * offer.bonus);
      cost += (bonus * offer.type.price) / offer.bonus;
      wanted -= bonus;
    }
    return cost;
  }
}

/** A ride costs the same whenever it is built, so it is built at once. */
export function buildAction({ type, count }: Build, kind: "build" | "buildLong" = "build"): Action {
  return { week: 0, kind, what: type, amount: count };
}

/** How much more ordinary bonus would add to the capacity. */
export function bonusRoom({ capacity, bonusSum, difficult }: Park): number {
  return Math.max(0, Math.min(MAX_CAPACITY - capacity, difficult ? DIFFICULT_CEILING - bonusSum : Infinity));
}

/** The types to buy from, in the order to try: those of a fixed price, and then all, if that is more. */
export function choicesOfTypes({ buildable }: Park): (readonly RideType[])[] {
  const fixed = buildable.filter(({ isFromPrice }) => !isFromPrice);
  return fixed.length === buildable.length ? [fixed] : [fixed, buildable];
}

/** The buildable coaster that earns the most difficult bonus; or else a usual one, which is yet to be researched. */
export function longRideType({ buildable, rules }: Park): RideType {
  const coasters = buildable.filter((type) => type.canEarnDifficultBonus && type.category === "rollerCoaster");
  return coasters.sort((a, b) => rules.bonusOf(b) - rules.bonusOf(a) || a.price - b.price)[0] ?? WOODEN_COASTER;
}
