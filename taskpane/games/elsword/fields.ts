import { BUILD_FIELDS } from "../../../src/elsword/fields";
import { ARGUMENTS } from "../../../src/elsword/formulas/arguments";
import { buildsReader } from "../../../src/elsword/formulas/builds";
import type { Build } from "../../../src/elsword/rules/build";
import { formFields, type FormTable } from "../../forms/form-field";

export const TITLE = { en: "Elsword", ko: "엘소드" };

export const BUILDS: FormTable<Build> = {
  key: "builds",
  reader: buildsReader,
  title: { en: "Builds", ko: "빌드" },
  noun: { en: "Build", ko: "빌드" },
  least: 1,
  most: 20,
  labelsRun: "down",
};

export const BUILD = formFields(BUILD_FIELDS, BUILDS);

export const BASICS = [BUILD.weaponAttack, BUILD.name];
// prettier-ignore
export const BUFFS = [
  BUILD.level, BUILD.buff, BUILD.includedBonus, BUILD.addedBonus, BUILD.criticalBuff, BUILD.maximizeBuff,
  BUILD.additionalBuff, BUILD.criticalDamage, BUILD.defenseIgnore, BUILD.ignoreReduction,
];
export const SKILL_AND_TARGET = [BUILD.skill, BUILD.targetDefense, BUILD.skillBonus, BUILD.targetReduction];
export const PVP_AND_RULES = [BUILD.pvpScale, BUILD.modifier, BUILD.rules, BUILD.sigma];

/** A formula takes an HP or an observed damage of 0, but a form must not answer for an empty box. */
export const SETTINGS = formFields({
  hp: { ...ARGUMENTS.hp, blank: "refused" },
  pool: ARGUMENTS.pool,
  observed: { ...ARGUMENTS.observed, blank: "refused" },
});
