import { type Figure, noAnswer, orThrow, readValue, showPercent, valueFormula, type ValuesOf } from "../../cells";
import { heldShare, reaches } from "../../math/rounding";
import { ARGUMENTS, BUILD_FIELDS as FIELDS } from "../fields";
import { type Build, hitOf } from "../rules/build";
import { additionalTerm, type Hit, meanDamage, meanFirstTerm, plainTerm, weaponShareOf } from "../rules/damage";
import { maxRollChance, meanRoll, rollCdf, rollOf, sigmaFor } from "../rules/roll";
import type { Ruleset } from "../rules/rulesets";
import { capOf, pointsFor, shownFor } from "../rules/stats";
import { checkWeaponAttack } from "./builds";
import { toHundredths } from "./figures";

const HIT = [
  ARGUMENTS.attack,
  ARGUMENTS.skill,
  FIELDS.critical,
  FIELDS.maximize,
  FIELDS.additional,
  FIELDS.targetDefense,
  FIELDS.targetReduction,
  FIELDS.criticalDamage,
  ARGUMENTS.baseAttack,
  FIELDS.weaponAttack,
] as const;
const ROLL = [FIELDS.maximize, FIELDS.sigma, FIELDS.rules] as const;
const CURVE = [FIELDS.level, ARGUMENTS.stat, FIELDS.rules] as const;

/** Only a raw percentage can go further than a stat's. */
const SHOWN_PERCENT = { ...ARGUMENTS.percent, max: FIELDS.critical.max };

/** `args` start with the ten that DAMAGE and MODIF share. */
function hitFrom(args: [...ValuesOf<typeof HIT>, ...unknown[]], modifier: number, sigma: number, rules: Ruleset): Hit {
  const [attack, skill, critical, maximize, additional, defense, reduction, critMultiplier, base, weapon] = args;
  const baseAttack = base || attack;
  checkWeaponAttack(weapon, baseAttack, FIELDS.weaponAttack.argument);
  return {
    plain: plainTerm(attack, skill, defense, reduction, modifier),
    additional: additionalTerm(baseAttack, additional, skill),
    critChance: heldShare(critical),
    critMultiplier,
    weaponShare: weaponShareOf(weapon, baseAttack),
    roll: rollOf(maximize, sigma, rules),
  };
}

export const DAMAGE = valueFormula([...HIT, FIELDS.modifier, FIELDS.sigma, FIELDS.rules], (...args) =>
  meanDamage(hitFrom(args, args[10], args[11], args[12])),
);

export const MODIF = valueFormula([ARGUMENTS.observed, ...HIT, FIELDS.sigma, FIELDS.rules], (observed, ...args) =>
  modifierFor(observed, hitFrom(args, 1, args[10], args[11])),
);

export function modifierOf(build: Build, observed: number): Figure {
  return modifierFor(observed, hitOf({ ...build, modifier: 1 }));
}

function modifierFor(observed: number, unmodified: Hit): Figure {
  const firstTerm = meanFirstTerm(unmodified);
  if (firstTerm === 0) {
    return noAnswer({
      en: "No modifier changes this hit, because its first term is 0. Check attack, skill, defense and reduction.",
      ko: "기본 항이 0이어서 보정 배수가 데미지에 영향을 주지 않습니다. 공격력, 스킬, 방어력, 데미지 감소를 확인하세요.",
    });
  }
  if (reaches(observed, unmodified.additional)) return Math.max(0, observed - unmodified.additional) / firstTerm;
  const additional = toHundredths(unmodified.additional);
  return noAnswer({
    en: `observed is ${observed}, but the additional term alone is ${additional}, and no modifier lowers that. Check observed and additional.`,
    ko: `관측 데미지(observed)는 ${observed}인데, 보정을 받지 않는 추가 데미지만 ${additional}입니다. 두 값을 확인하세요.`,
  });
}

export const MAXPROB = valueFormula(ROLL, (...roll) => maxRollChance(rollOf(...roll)), "chance");

export const ROLLMEAN = valueFormula(ROLL, (...roll) => meanRoll(rollOf(...roll)));

export const ROLLCDF = valueFormula(
  [ARGUMENTS.roll, ...ROLL],
  (value, ...roll) => rollCdf(rollOf(...roll), value),
  "chance",
);

export const SIGMA = valueFormula([ARGUMENTS.maxShare], sigmaFor);

export const STAT = valueFormula(
  [ARGUMENTS.points, ...CURVE],
  (points, level, stat, rules) => shownFor(points, level, stat === "raw" ? undefined : rules.curves[stat]),
  "percent",
);

export const POINTS = valueFormula([ARGUMENTS.percent, ...CURVE], (percent, level, stat, rules) => {
  if (stat === "raw") return pointsFor(percent, level);
  const curve = rules.curves[stat];
  if (reaches(capOf(curve), percent)) return pointsFor(percent, level, curve);
  const wanted = showPercent(orThrow(readValue(SHOWN_PERCENT, percent)));
  const cap = showPercent(capOf(curve));
  return noAnswer({
    en: `percent is ${wanted}, but ${stat} stops at ${cap} however many points it has. Ask for ${cap} or less.`,
    ko: `퍼센트(percent)가 ${wanted}인데, ${FIELDS[stat].label.ko}의 상한은 ${cap}입니다. ${cap} 이하로 입력하세요.`,
  });
});
