import { badInput, type Entry, showPercent, TableReader } from "../../cells";
import { BUILD_FIELDS, BUILDS, STAT_NAMES } from "../fields";
import { type Build, workingsOf } from "../rules/build";
import { ROUNDING } from "../../math/rounding";
import { perStat, STATS } from "../rules/rulesets";
import { pointsFor, shownFor } from "../rules/stats";
import { checkWeaponAttack } from "./weapon";
import { compounded, leftAfter, sum } from "./figures";

export type { Build };

const LOCKED = { critical: "lockedCritical", maximize: "lockedMaximize", additional: "lockedAdditional" } as const;

export const buildsReader = new TableReader(BUILDS, (entry) => checked(buildOf(entry)));

function buildOf({ name, values, given }: Entry<typeof BUILD_FIELDS>): Build {
  const twice = STATS.find((stat) => given.has(stat) && given.has(`${stat}Points`));
  if (twice) {
    const { ko } = STAT_NAMES[twice];
    throw badInput({
      en: `${twice} and ${twice} points are both given. Keep one and clear the other; a bonus on top of points goes in ${twice} buff.`,
      ko: `${ko}, ${ko} 수치가 둘 다 입력되어 있습니다. 하나만 남기세요. 수치에 더해지는 퍼센트는 ${ko} 버프에 입력합니다.`,
    }).at(`${twice}Points`);
  }
  const { level, rules } = values;
  return {
    name,
    level,
    attack: values.attack,
    includedBonus: sum(values.includedBonus),
    addedBonus: sum(values.addedBonus),
    weaponAttack: values.weaponAttack,
    buffFactor: compounded(BUILD_FIELDS, values, "buff"),
    skill: values.skill,
    skillFactor: compounded(BUILD_FIELDS, values, "skillBonus"),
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
}

function checked(build: Build): Build {
  checkBonuses(build.includedBonus, "includedBonus", "included bonus", "포함된 공증");
  checkBonuses(
    build.includedBonus + build.addedBonus,
    "addedBonus",
    "included bonus and added bonus",
    "포함된 공증과 추가 공증",
  );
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
