import { ARGUMENTS, BUILD_FIELDS, SKILL_FIELDS, STATS } from "../../../src/elsword/fields";
import { type Build, buildsReader, type Skill, skillsReader } from "../../../src/elsword/formulas/builds";
import type { FormRecord, FormTable } from "../../contract";
import { formFields } from "../../forms/typed";
import { changed, fieldsOf } from "../../state/inputs";
import { is2016 } from "./modes";

export const BUILDS: FormTable<Build> = {
  key: "builds",
  reader: buildsReader,
  title: { en: "Builds", ko: "빌드" },
  noun: { en: "Build", ko: "빌드" },
  least: 1,
  most: 20,
  labelsRun: "down",
  when: is2016,
};

export const SKILLS: FormTable<Skill> = {
  key: "skills",
  reader: skillsReader,
  title: { en: "Rotation", ko: "스킬 사이클" },
  noun: { en: "Skill", ko: "스킬" },
  least: 0,
  most: 30,
  labelsRun: "across",
  when: is2016,
};

export const BUILD = formFields(BUILD_FIELDS, BUILDS);
export const SKILL = formFields(SKILL_FIELDS, SKILLS);

// prettier-ignore
export const BUFFS = [
  BUILD.buff, BUILD.includedBonus, BUILD.addedBonus, BUILD.criticalBuff, BUILD.maximizeBuff,
  BUILD.additionalBuff, BUILD.criticalDamage, BUILD.defenseIgnore, BUILD.ignoreReduction,
];
export const LOCKED = [BUILD.lockedCritical, BUILD.lockedMaximize, BUILD.lockedAdditional];
export const STAT_BOXES = STATS.flatMap((stat) => [BUILD[stat], BUILD[`${stat}Points`]]);
export const TARGET = [BUILD.skill, BUILD.targetDefense, BUILD.skillBonus, BUILD.targetReduction];
export const PVP_AND_RULES = [BUILD.pvpScale, BUILD.modifier, BUILD.rules, BUILD.sigma];

/** A formula takes an HP or an observed damage of 0, but a form must not answer for an empty box. */
export const SETTINGS = formFields({
  hp: { ...ARGUMENTS.hp, blank: "refused" },
  hits: { ...ARGUMENTS.hits, blank: "default" },
  rounds: ARGUMENTS.rounds,
  pool: ARGUMENTS.pool,
  observed: { ...ARGUMENTS.observed, blank: "refused" },
});

/** What a new build starts from: all but the three stats, so that it ties once it is given the same ones. */
export function withoutStats(build: FormRecord): FormRecord {
  const keys = [...STAT_BOXES, ...LOCKED].map(({ key }) => key);
  return changed(build, fieldsOf({}, keys));
}
