import { type Build, build, costOf, hire, MECHANIC } from "../actions";
import { isRide, RIDE_TYPES, type RideType, rideTypeOf } from "../data/ride-types";
import type { Park } from "../park";
import { DIFFICULT_CEILING, MAX_CAPACITY } from "../rides";
import { mechanicsShort, RIDES_PER_MECHANIC } from "../upkeep";

/** Rides, shops and facilities to build. */
export interface Purchase {
  builds: Build[];
  bonus: number;
  /** How many of them are rides. */
  rides: number;
  /** To hire, for those and for the park's own. */
  mechanics: number;
  /** In dollars, with the mechanics' wages. */
  cost: number;
}

interface Offer {
  type: RideType;
  bonus: number;
  /** What it is ranked by: the type's price, with or without its share of a mechanic. */
  price: number;
}

/** More of one type bore the guests, and lower each other's value. */
export const USUAL_MOST_OF_TYPE = 3;

export const FIXED_PRICE_TYPES = RIDE_TYPES.filter(({ isFromPrice }) => !isFromPrice);

/** The search for a purchase passes over a saving below this share, and ends after so many tries. */
const SEARCH = { slack: 0.002, tries: 1_500 };

/** What a park can build, to find the cheapest rides for any bonus. */
export class Catalogue {
  /** The bonus of all that may be built, or as much of it as would count. */
  readonly mostBonus: number;
  /** Of one mechanic, up to the deadline. */
  private readonly wages: number;
  /** Each has the cheapest bonus first. Which is the better guide depends on how many mechanics the park has to spare. */
  private readonly rankings: Offer[][];

  constructor(
    readonly park: Park,
    types: readonly RideType[],
    private readonly mostOfType: number,
    weeks = 0,
  ) {
    this.wages = park.mechanics < Infinity ? costOf(hire(MECHANIC, 1), park, weeks) : 0;
    this.rankings = [...new Set([this.wages / RIDES_PER_MECHANIC, 0])].map((share) =>
      types
        .map((type) => ({ type, bonus: park.rules.bonusOf(type), price: type.price + (isRide(type) ? share : 0) }))
        .sort((a, b) => a.price / a.bonus - b.price / b.bonus),
    );
    const oneOfEach = types.reduce((sum, type) => sum + park.rules.bonusOf(type), 0);
    this.mostBonus = Math.min(bonusRoom(park), mostOfType * oneOfEach);
  }

  /** Branch and bound, for a `wanted` of at most `mostBonus`. */
  cheapest(wanted: number): Purchase {
    let best: Purchase = { builds: [], bonus: 0, rides: 0, mechanics: 0, cost: Infinity };
    for (const offers of this.rankings) {
      const counts: number[] = [];
      let tries = 0;
      const visit = (index: number, bonus: number, rides: number, price: number): void => {
        const mechanics = mechanicsShort(this.park, rides);
        const cost = price + mechanics * this.wages;
        if (cost + this.leastCost(offers, index, wanted - bonus) >= best.cost * (1 - SEARCH.slack)) return;
        if (bonus >= wanted) {
          const builds = counts
            .slice(0, index)
            .flatMap((count, at) => (count > 0 ? build(offers[at]!.type, count) : []));
          best = { builds, bonus, rides, mechanics, cost };
          return;
        }
        const { type, bonus: each } = offers[index]!;
        const most = Math.min(this.mostOfType, Math.ceil((wanted - bonus) / each));
        for (let count = most; count >= 0 && tries++ < SEARCH.tries; count--) {
          counts[index] = count;
          visit(index + 1, bonus + count * each, rides + (isRide(type) ? count : 0), price + count * type.price);
        }
      };
      visit(0, 0, 0, 0);
    }
    return best;
  }

  /** From the offers from `index` on, if part of a ride could be built. */
  private leastCost(offers: readonly Offer[], index: number, wanted: number): number {
    let cost = 0;
    for (; wanted > 0; index++) {
      const offer = offers[index];
      if (!offer) return Infinity;
      const bonus = Math.min(wanted, this.mostOfType * offer.bonus);
      cost += (bonus * offer.price) / offer.bonus;
      wanted -= bonus;
    }
    return cost;
  }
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
  const coasters = buildable.filter((type) => type.canEarnDifficultBonus && type.category === "roller coaster");
  coasters.sort((a, b) => rules.bonusOf(b) - rules.bonusOf(a) || a.price - b.price);
  return coasters[0] ?? rideTypeOf("wooden_rc");
}
