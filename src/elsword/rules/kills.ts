import { binomial } from "../../math/binomial";
import { type Counts, lastOf } from "../../math/binomial-counts";
import { ClampedNormal } from "../../math/clamped-normal";
import { ClampedSum } from "../../math/clamped-sum";
import { checkDeadline } from "../../math/deadline";
import { MixedSum } from "../../math/mixed-sum";
import { reaches, ROUNDING } from "../../math/rounding";
import { firstPassingNear } from "../../math/search";
import { type Build, hitOf } from "./build";
import { greatestDamage, type Hit, leastDamage, meanDamage, rollFactor } from "./damage";
import { MAX_ROLL, type Roll } from "./roll";
import { type Skill, withSkill } from "./rotation";

/** A chance this near to 0 or 1 is given as 0 or 1: its digits would be noise, and could fall as hits rise. */
const INDISTINCT = 1e-7;

/** A number of critical hits that is less likely than this is left out. */
const UNLIKELY = 1e-8;
/** So is one mix of critical hits and end rolls that is less likely than this. */
const NEGLIGIBLE = 1e-10;

/** Just enough to keep a total that lies on a bin's edge in that bin: a whole bin can be narrower than ROUNDING. */
const EDGE_ROUNDING = 1e-13;

/**
 * The total damage of some hits. Each number of critical hits is worked out separately, so that even a
 * roll whose spread is tiny beside a critical hit's gain keeps its shape.
 */
export class Total {
  private readonly least: number;
  private readonly greatest: number;
  private readonly criticals: Counts;
  private readonly draws: ClampedSum;

  constructor(
    private readonly hit: Hit,
    private readonly hits: number,
  ) {
    this.least = hits * leastDamage(hit);
    this.greatest = hits * greatestDamage(hit);
    this.criticals = binomial(hits, hit.critMultiplier === 1 ? 0 : hit.critChance);
    this.draws = new ClampedSum(drawOf(hit.roll), hits, hit.critMultiplier, lastOf(this.criticals));
  }

  killChance(hp: number): number {
    return this.chanceOfAtLeast(hp * (1 - ROUNDING));
  }

  private chanceOfAtLeast(damage: number): number {
    if (damage <= this.least) return 1;
    if (damage > this.greatest) return 0;
    checkDeadline();
    const { plain, additional, weaponShare, roll } = this.hit;
    const { first, chances } = this.criticals;
    const needed = (damage - this.hits * additional) / plain;
    const atCentre = rollFactor(weaponShare, roll.centre);
    const spread = Math.max(Number.MIN_VALUE, weaponShare * roll.sigma);
    let chance = 0;
    let counted = 0;
    for (let index = 0; index < chances.length; index++) {
      if (chances[index]! < UNLIKELY) continue;
      counted += chances[index]!;
      const shortfall = needed - atCentre * this.draws.totalWeight(first + index);
      const negligible = NEGLIGIBLE / chances[index]!;
      chance += chances[index]! * this.draws.chanceOfAtLeast(first + index, shortfall / spread, negligible);
    }
    chance /= counted;
    return chance < INDISTINCT ? 0 : chance > 1 - INDISTINCT ? 1 : chance;
  }

  /** The chance of each bin between `edges`, which span every possible total. A bin includes its lower edge. */
  binChances(edges: readonly number[]): number[] {
    let left = 1;
    return edges.slice(1).map((edge, index) => {
      const before = left;
      left = index === edges.length - 2 ? 0 : Math.min(before, this.chanceOfAtLeast(edge * (1 - EDGE_ROUNDING)));
      return before - left;
    });
  }
}

/** The fewest hits that deal `hp` with at least the chance `confidence`, or undefined if that is more than `most`. */
export function hitsToKill(hit: Hit, hp: number, confidence: number, most: number): number | undefined {
  // Certainty is a matter of the least total: a chance can round to 1 long before that.
  const isEnough = (hits: number): boolean =>
    confidence === 1 ? reaches(hits * leastDamage(hit), hp) : reaches(new Total(hit, hits).killChance(hp), confidence);
  const hits = hp === 0 ? 0 : firstPassingNear(Math.ceil(hp / meanDamage(hit)), 1, most + 1, isEnough);
  return hits > most ? undefined : hits;
}

/** A rotation's chance is right for an hp that is at least this share away from a jump in it. */
const RESOLUTION = 1e-4;

/** The chance that some rounds of a rotation deal at least an hp, for any hp of about `usualHp`. */
export function rotationKillChance(
  build: Build,
  skills: readonly Skill[],
  rounds: number,
  usualHp: number,
): (hp: number) => number {
  const hits = skills.map((skill) => ({ hit: hitOf(withSkill(build, skill)), count: skill.hits * rounds }));
  const summed = (of: (hit: Hit) => number): number => hits.reduce((sum, { hit, count }) => sum + count * of(hit), 0);
  const [least, greatest, additional] = [summed(leastDamage), summed(greatestDamage), summed((hit) => hit.additional)];

  const { critChance, critMultiplier, weaponShare, roll } = hitOf(build);
  const atCentre = rollFactor(weaponShare, roll.centre);
  const spread = roll.floor === MAX_ROLL ? 0 : weaponShare * roll.sigma;
  // Measured from the likelier kind of hit, a very narrow roll is not lost in rounding.
  const usual = critChance > 0.5 ? critMultiplier : 1;
  const branches = [
    { chance: 1 - critChance, multiplier: 1 },
    { chance: critChance, multiplier: critMultiplier },
  ]
    .filter(({ chance }) => chance > 0)
    .map(({ chance, multiplier }) => ({
      chance,
      centre: (multiplier - usual) * atCentre,
      spread: multiplier * spread,
    }));
  const unit = summed((hit) => hit.plain);
  const groups = hits.map(({ hit, count }) => ({ weight: hit.plain / unit, count }));
  const sum = new MixedSum(drawOf(roll), branches, groups, (RESOLUTION * usualHp) / unit);
  return (hp) => {
    const needed = hp * (1 - ROUNDING);
    if (needed <= least) return 1;
    return needed > greatest ? 0 : sum.chanceOfAtLeast((needed - additional) / unit - usual * atCentre);
  };
}

/** The roll in sigmas from its centre. */
function drawOf({ floor, centre, sigma }: Roll): ClampedNormal {
  return new ClampedNormal((centre - floor) / sigma, (MAX_ROLL - centre) / sigma);
}
