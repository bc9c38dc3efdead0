import {
  checkLimit,
  checkResultSize,
  type Column,
  type Figure,
  type Formula,
  isAbsent,
  LIMITS,
  perRecord,
  recordsOf,
  report,
  TableReader,
} from "../../cells";
import { reaches } from "../../math/rounding";
import { firstPassingNear } from "../../math/search";
import { ARGUMENTS, MOST_HITS, SKILLS } from "../fields";
import { type Build, expectedOf } from "../rules/build";
import { rotationKillChance } from "../rules/clear";
import { hitsIn, overRotation, type Skill, withSkill } from "../rules/rotation";
import { buildsReader, requireWeaponsToCompare } from "./builds";
import { BUILD, GAIN, namedColumns, TOTAL } from "./columns";
import { compounded, gainOver, leftAfter, sum } from "./figures";
import { killChance } from "./odds";

export type { Skill };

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

const FIRST_TOTAL = { en: "the first build's total", ko: "첫 빌드의 합계" };

/** `figures` are each skill's expected damage, over all its hits and uses. */
type RotationRow = { name: string; total: number; gain: Figure; figures: number[] };

export function rotationColumns(skills: readonly Skill[]): Column<RotationRow>[] {
  return [BUILD, TOTAL, GAIN, ...namedColumns<RotationRow>(skills, "whole")];
}

export function compareRotations(builds: readonly Build[], skills: readonly Skill[]): RotationRow[] {
  requireWeaponsToCompare(builds);
  const rows = builds.map((build) => {
    const figures = skills.map((skill) => skill.hits * expectedOf(withSkill(build, skill)));
    return { name: build.name, total: sum(figures), figures };
  });
  return rows.map((row) => ({ ...row, gain: gainOver(rows[0]!.total, row.total, FIRST_TOTAL) }));
}

export const ROTATION: Formula = (builds, skills) => {
  const table = buildsReader.read(builds);
  const [records, rotation] = [recordsOf(table), recordsOf(skillsReader.read(skills))];
  const columns = rotationColumns(rotation);
  checkResultSize(records.length + 1, columns.length);
  return report(table.language, columns, compareRotations(records, rotation));
};

/** The expected damage of one round, or of one hit of the build's own skill if there are no skills. */
export function meanOver(build: Build, skills: readonly Skill[]): number {
  return expectedOf(overRotation(build, skills));
}

export function clearChance(build: Build, skills: readonly Skill[], hp: number, rounds: number): number {
  const hits = rounds * hitsIn(skills);
  checkLimit(hits, LIMITS.hits, { en: "hits in all the rounds", ko: "모든 사이클의 타격" });
  // A single skill is KILLPROB's question, which is answered exactly at the jumps too.
  if (skills.length === 1 && hits <= MOST_HITS) return killChance(withSkill(build, skills[0]!), hp, hits);
  return rotationKillChance(build, skills, rounds, hp)(hp);
}

export const CLEARPROB: Formula = (builds, skills, hp, rounds) => {
  const [table, rotation] = [buildsReader.read(builds), recordsOf(skillsReader.read(skills))];
  const chanceOf = (build: Build, damage: number, count: number): number => clearChance(build, rotation, damage, count);
  return perRecord(table, [ARGUMENTS.hp, ARGUMENTS.rounds], [hp, rounds], chanceOf, { format: "chance" });
};

/** The fewest rounds that kill with the chance `confidence`, or undefined if they come to more hits than the limit. */
export function fewestRounds(build: Build, skills: Skill[], hp: number, confidence: number): number | undefined {
  const most = Math.floor(LIMITS.hits / hitsIn(skills));
  const isEnough = (count: number): boolean => reaches(clearChance(build, skills, hp, count), confidence);
  const rounds = firstPassingNear(Math.ceil(hp / meanOver(build, skills)), 1, most + 1, isEnough);
  return rounds > most ? undefined : rounds;
}
