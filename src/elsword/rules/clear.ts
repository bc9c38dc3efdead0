import { MixedSum } from "../../math/mixed-sum";
import { ROUNDING } from "../../math/rounding";
import { type Build, hitOf } from "./build";
import { greatestDamage, type Hit, leastDamage, rollFactor } from "./damage";
import { MAX_ROLL } from "./roll";
import { type Skill, withSkill } from "./rotation";
import { drawOf } from "./total";

/** The chance is right for an hp that is at least this share away from a jump in it. */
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
