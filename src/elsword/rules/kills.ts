import { binomial } from "../../math/binomial";
import { lastOf } from "../../math/binomial-counts";
import { ClampedNormal } from "../../math/clamped-normal";
import { ClampedSum } from "../../math/clamped-sum";
import { checkDeadline } from "../../math/deadline";
import { type Branch, type ChanceOf, mixedSumChance } from "../../math/mixed-sum";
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
 * The chance that so many hits deal at least some damage. Each number of critical hits is worked out separately, so
 * that even a roll whose spread is tiny beside a critical hit's gain keeps its shape.
 */
function chanceOfTotal(hit: Hit, hits: number): ChanceOf {
  const { plain, additional, critChance, critMultiplier, weaponShare, roll } = hit;
  const [least, greatest] = [hits * leastDamage(hit), hits * greatestDamage(hit)];
  const criticals = binomial(hits, critMultiplier === 1 ? 0 : critChance);
  const draws = new ClampedSum(drawOf(roll), hits, critMultiplier, lastOf(criticals));
  const atCentre = rollFactor(weaponShare, roll.centre);
  const spread = Math.max(Number.MIN_VALUE, weaponShare * roll.sigma);
  return (damage) => {
    if (damage <= least) return 1;
    if (damage > greatest) return 0;
    checkDeadline();
    const needed = (damage - hits * additional) / plain;
    let chance = 0;
    let counted = 0;
    for (let index = 0; index < criticals.chances.length; index++) {
      const count = criticals.first + index;
      const share = criticals.chances[index]!;
      if (share < UNLIKELY) continue;
      const shortfall = needed - atCentre * draws.totalWeight(count);
      chance += share * draws.chanceOfAtLeast(count, shortfall / spread, NEGLIGIBLE / share);
      counted += share;
    }
    chance /= counted;
    return chance < INDISTINCT ? 0 : chance > 1 - INDISTINCT ? 1 : chance;
  };
}

export function killChance(build: Build, hp: number, hits: number): number {
  return chanceOfTotal(hitOf(build), hits)(hp * (1 - ROUNDING));
}

/** The chance of each bin between `edges`, which span every possible total. A bin includes its lower edge. */
export function binChances(hit: Hit, hits: number, edges: readonly number[]): number[] {
  const chanceOfAtLeast = chanceOfTotal(hit, hits);
  let left = 1;
  return edges.slice(1).map((edge, index) => {
    const before = left;
    left = index === edges.length - 2 ? 0 : Math.min(before, chanceOfAtLeast(edge * (1 - EDGE_ROUNDING)));
    return before - left;
  });
}

/** The fewest hits that deal `hp` with at least the chance `confidence`, or undefined if that is more than `most`. */
export function hitsToKill(build: Build, hp: number, confidence: number, most: number): number | undefined {
  const hit = hitOf(build);
  // Certainty is a matter of the least total: a chance can round to 1 long before that.
  const isEnough = (hits: number): boolean =>
    confidence === 1 ? reaches(hits * leastDamage(hit), hp) : reaches(killChance(build, hp, hits), confidence);
  const hits = hp === 0 ? 0 : firstPassingNear(Math.ceil(hp / meanDamage(hit)), 1, most + 1, isEnough);
  return hits > most ? undefined : hits;
}

/** A rotation's chance is right for an hp that is at least this share away from a jump in it. */
const RESOLUTION = 1e-4;

/** The chance that some rounds of a rotation deal at least an hp, for any hp of about `usualHp`. */
export function rotationKillChance(build: Build, skills: readonly Skill[], rounds: number, usualHp: number): ChanceOf {
  const hits = skills.map((skill) => ({ hit: hitOf(withSkill(build, skill)), count: skill.hits * rounds }));
  const summed = (of: (hit: Hit) => number): number => hits.reduce((sum, { hit, count }) => sum + count * of(hit), 0);
  const [least, greatest, additional] = [summed(leastDamage), summed(greatestDamage), summed((hit) => hit.additional)];

  const { critChance, critMultiplier, weaponShare, roll } = hitOf(build);
  const atCentre = rollFactor(weaponShare, roll.centre);
  const spread = roll.floor === MAX_ROLL ? 0 : weaponShare * roll.sigma;
  // Measured from the likelier kind of hit, a very narrow roll is not lost in rounding.
  const usual = critChance > 0.5 ? critMultiplier : 1;
  const branchOf = (chance: number, multiplier: number): Branch[] =>
    chance > 0 ? [{ chance, centre: (multiplier - usual) * atCentre, spread: multiplier * spread }] : [];
  const branches = [...branchOf(1 - critChance, 1), ...branchOf(critChance, critMultiplier)];
  const unit = summed((hit) => hit.plain);
  const groups = hits.map(({ hit, count }) => ({ weight: hit.plain / unit, count }));
  const chanceOfAtLeast = mixedSumChance(drawOf(roll), branches, groups, (RESOLUTION * usualHp) / unit);
  return (hp) => {
    const needed = hp * (1 - ROUNDING);
    if (needed <= least) return 1;
    return needed > greatest ? 0 : chanceOfAtLeast((needed - additional) / unit - usual * atCentre);
  };
}

/** The roll in sigmas from its centre. */
function drawOf({ floor, centre, sigma }: Roll): ClampedNormal {
  return new ClampedNormal((centre - floor) / sigma, (MAX_ROLL - centre) / sigma);
}
