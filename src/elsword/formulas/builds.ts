import { badInput, type Entry, isAbsent, recordsOf, showPercent, TableReader } from "../../cells";
import { reaches, ROUNDING } from "../../math/rounding";
import { type BUILD_FIELDS, BUILDS, SKILLS, STAT_NAMES } from "../fields";
import { type Build, workingsOf } from "../rules/build";
import type { Skill } from "../rules/rotation";
import { perStat, STATS } from "../rules/rulesets";
import { pointsFor, shownFor } from "../rules/stats";
import { compounded, leftAfter, sum, toHundredths } from "./figures";

export { expectedOf, isPastCap, pointsAtCap, shownAt } from "../rules/build";
export { meanOver } from "../rules/rotation";
export type { Build, Skill };

const LOCKED = { critical: "lockedCritical", maximize: "lockedMaximize", additional: "lockedAdditional" } as const;

export const buildsReader = new TableReader(BUILDS, buildOf);

function buildOf({ name, values, given }: Entry<typeof BUILD_FIELDS>): Build {
  const twice = STATS.find((stat) => given.has(stat) && given.has(`${stat}Points`));
  if (twice) {
    const { ko } = STAT_NAMES[twice].label;
    throw badInput({
      en: `${twice} and ${twice} points are both given. Keep one and clear the other; a bonus on top of points goes in ${twice} buff.`,
      ko: `${ko}, ${ko} 수치가 둘 다 입력되어 있습니다. 하나만 남기세요. 수치에 더해지는 퍼센트는 ${ko} 버프에 입력합니다.`,
    }).at(`${twice}Points`);
  }
  const { level, rules } = values;
  const build = {
    name,
    level,
    attack: values.attack,
    includedBonus: sum(values.includedBonus),
    addedBonus: sum(values.addedBonus),
    weaponAttack: values.weaponAttack,
    buffFactor: compounded(values.buff),
    skill: values.skill,
    skillFactor: compounded(values.skillBonus),
    manyHitsFactor: 1,
    points: perStat((stat) => values[`${stat}Points`] || pointsFor(values[stat], level, rules.curves[stat])),
    locked: perStat((stat) => Math.ceil(values[LOCKED[stat]] * (1 - ROUNDING))),
    shown: perStat((stat) => values[stat] || shownFor(values[`${stat}Points`], level, rules.curves[stat])),
    statBuffs: perStat((stat) => sum(values[`${stat}Buff`])),
    pvpScale: values.pvpScale,
    critMultiplier: values.criticalDamage,
    defense: values.targetDefense,
    defenseLeft: leftAfter(values.defenseIgnore),
    reduction: values.targetReduction,
    ignoresReduction: values.ignoreReduction,
    modifier: values.modifier,
    sigma: values.sigma,
    rules,
  };
  checkBonuses(build.includedBonus, "includedBonus", "included bonus", "포함된 공증");
  const bonuses = build.includedBonus + build.addedBonus;
  checkBonuses(bonuses, "addedBonus", "included bonus and added bonus", "포함된 공증과 추가 공증");
  checkWeaponAttack(build.weaponAttack, workingsOf(build).baseAttack, "weapon attack");
  return build;
}

function checkBonuses(total: number, key: string, en: string, ko: string): void {
  if (1 + total > ROUNDING) return;
  throw badInput({
    en: `The sum of ${en} is ${showPercent(total)}, which leaves no attack. Keep it above -100%.`,
    ko: `${ko}의 합이 ${showPercent(total)}여서 공격력이 남지 않습니다. 합이 -100%보다 크도록 고치세요.`,
  }).at(key);
}

export const NO_WEAPON_ATTACK = badInput({
  en: "weapon attack is needed, because only the weapon rolls and Maximize's worth depends on it. Read it from the weapon's own tooltip in the game.",
  ko: "무기 공격력(weapon attack)이 필요합니다. 무기 몫만 변동하므로 극대화의 효율이 이 값에 달려 있습니다. 무기 툴팁에 나오는 공격력을 입력하세요.",
}).at("weaponAttack");

/** For an answer that weighs Maximize against other stats. Rolling the whole attack would overstate it. */
export function requireWeapon({ name, weaponAttack }: Build): void {
  if (weaponAttack === 0) throw NO_WEAPON_ATTACK.within(name);
}

/** Builds with the same Maximize in effect can be compared without their weapons. */
export function requireWeaponsToCompare(builds: readonly Build[]): void {
  const maximizes = builds.map((build) => workingsOf(build).stats.maximize);
  if (maximizes.some((maximize) => Math.abs(maximize - maximizes[0]!) > ROUNDING)) builds.forEach(requireWeapon);
}

/** `name` is the weapon attack's, which differs between a table and a signature. */
export function checkWeaponAttack(weaponAttack: number, baseAttack: number, name: string): void {
  if (reaches(baseAttack, weaponAttack)) return;
  const [weapon, base] = [weaponAttack, toHundredths(baseAttack)];
  throw badInput({
    en: `${name} is ${weapon}, more than the base attack of ${base} that it is part of. Lower it, or check the attack.`,
    ko: `무기 공격력(${name}) ${weapon}이(가) 기본 공격력 ${base}보다 큽니다. 무기 공격력은 기본 공격력의 일부이니 두 값을 확인하세요.`,
  }).at("weaponAttack");
}

export const skillsReader = new TableReader(SKILLS, ({ name, values }): Skill => ({
  name,
  skill: values.skill,
  skillFactor: compounded(values.skillBonus),
  defenseLeft: leftAfter(values.defenseIgnore),
  hits: values.hits * values.uses,
}));

export function optionalSkills(argument: unknown): Skill[] {
  return isAbsent(argument, SKILLS.argument) ? [] : recordsOf(skillsReader.read(argument));
}
