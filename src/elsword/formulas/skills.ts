import { isAbsent, recordsOf, TableReader } from "../../cells";
import { SKILL_FIELDS, SKILLS } from "../fields";
import type { Skill } from "../rules/rotation";
import { compounded, leftAfter } from "./figures";

export type { Skill };

export const skillsReader = new TableReader(SKILLS, ({ name, values }): Skill => ({
  name,
  skill: values.skill,
  skillFactor: compounded(SKILL_FIELDS, values, "skillBonus"),
  defenseLeft: leftAfter(values.defenseIgnore),
  hits: values.hits * values.uses,
}));

export function optionalSkills(argument: unknown): Skill[] {
  return isAbsent(argument, SKILLS.argument) ? [] : recordsOf(skillsReader.read(argument));
}
