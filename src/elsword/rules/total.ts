import { binomial } from "../../math/binomial";
import { type Counts, lastOf } from "../../math/binomial-counts";
import { ClampedNormal } from "../../math/clamped-normal";
import { ClampedSum } from "../../math/clamped-sum";
import { firstPassingNear } from "../../math/search";
import { greatestDamage, type Hit, leastDamage, meanDamage, rollFactor } from "./damage";
import { MAX_ROLL } from "./roll";
import { reaches, ROUNDING } from "./rounding";

/** A chance this near to 0 or 1 is given as 0 or 1: its digits would be noise, and could fall as hits rise. */
const INDISTINCT = 1e-7;

/**
 * The total damage of some hits. Each number of critical hits is taken apart, so a roll's spread is followed on its own
 * scale, however small that is beside the step from a plain hit to a critical one.
 */
export class Total {
  readonly least: number;
  readonly greatest: number;
  private readonly criticals: Counts;
  private readonly draws: ClampedSum;

  constructor(
    private readonly hit: Hit,
    readonly hits: number,
  ) {
    const { floor, centre, sigma } = hit.roll;
    const draw = new ClampedNormal((centre - floor) / sigma, (MAX_ROLL - centre) / sigma);
    this.least = hits * leastDamage(hit);
    this.greatest = hits * greatestDamage(hit);
    this.criticals = binomial(hits, hit.critMultiplier === 1 ? 0 : hit.critChance);
    this.draws = new ClampedSum(draw, hits, hit.critMultiplier, lastOf(this.criticals));
  }

  chanceOfAtLeast(damage: number): number {
    if (reaches(this.least, damage)) return 1;
    if (!reaches(this.greatest, damage)) return 0;
    const { plain, additional, weaponShare, roll } = this.hit;
    const { first, chances } = this.criticals;
    const needed = (damage * (1 - ROUNDING) - this.hits * additional) / plain;
    const atCentre = rollFactor(weaponShare, roll.centre);
    const spread = Math.max(Number.MIN_VALUE, weaponShare * roll.sigma);
    let chance = 0;
    for (let index = 0; index < chances.length; index++) {
      const shortfall = needed - atCentre * this.draws.totalWeight(first + index);
      chance += chances[index]! * this.draws.chanceOfAtLeast(first + index, shortfall / spread);
    }
    return chance < INDISTINCT ? 0 : chance > 1 - INDISTINCT ? 1 : chance;
  }

  /** The chance of each bin between `edges`, which span every possible total. A bin includes its lower edge. */
  binChances(edges: readonly number[]): number[] {
    let left = 1;
    return edges.slice(1).map((edge, index) => {
      const before = left;
      left = index === edges.length - 2 ? 0 : Math.min(before, this.chanceOfAtLeast(edge));
      return before - left;
    });
  }
}

/** The fewest hits that deal `hp` with at least the chance `confidence`, or undefined if that is more than `most`. */
export function hitsToKill(
  hit: Hit,
  hp: number,
  confidence: number,
  most: number,
  totalOf: (hits: number) => Total,
): number | undefined {
  // Certainty is a matter of the least total: a chance can round to 1 long before that.
  const isEnough = (hits: number): boolean =>
    confidence === 1 ? reaches(hits * leastDamage(hit), hp) : reaches(totalOf(hits).chanceOfAtLeast(hp), confidence);
  const hits = hp === 0 ? 0 : firstPassingNear(Math.round(hp / meanDamage(hit)), 1, most + 1, isEnough);
  return hits > most ? undefined : hits;
}
