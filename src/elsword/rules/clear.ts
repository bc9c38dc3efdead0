import { MixedSum } from "../../math/mixed-sum";
import { ROUNDING } from "../../math/rounding";
import { type Build, hitOf } from "./build";
import { greatestDamage, type Hit, leastDamage, rollFactor } from "./damage";
import { MAX_ROLL } from "./roll";
import { type Skill, withSkill } from "./rotation";
import { drawOf } from "./total";

/** A total that has a chance of its own is told from an hp this much larger or smaller. */
const RESOLUTION = 1e-4;

/** Some rounds of a rotation against a target. */
export interface Clear {
  /** What `chance` costs, in harmonics of one skill. */
  work: number;
  /** That the total damage is at least the target's hp. */
  chance(): number;
}

/** A rotation's hits share a roll and a critical chance, and differ only in size. */
export function clearOf(build: Build, skills: readonly Skill[], hp: number, rounds: number): Clear {
  const hits = skills.map((skill) => ({ hit: hitOf(withSkill(build, skill)), count: skill.hits * rounds }));
  const summed = (of: (hit: Hit) => number): number => hits.reduce((sum, { hit, count }) => sum + count * of(hit), 0);
  const needed = hp * (1 - ROUNDING);
  if (needed <= summed(leastDamage)) return { work: 0, chance: () => 1 };
  if (needed > summed(greatestDamage)) return { work: 0, chance: () => 0 };

  const { critChance, critMultiplier, weaponShare, roll } = hitOf(build);
  const atCentre = rollFactor(weaponShare, roll.centre);
  const spread = roll.floor === MAX_ROLL ? 0 : weaponShare * roll.sigma;
  // The sum is measured from the usual hit, so that a narrow roll keeps its digits.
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
  const sum = new MixedSum(drawOf(roll), branches, groups, (RESOLUTION * hp) / unit);
  const mark = (needed - summed((hit) => hit.additional)) / unit - usual * atCentre;
  return { work: sum.workAt(mark), chance: () => sum.chanceOfAtLeast(mark) };
}
