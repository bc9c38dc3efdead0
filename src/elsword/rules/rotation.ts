import { checkDeadline } from "../../math/deadline";
import { type Build, expectedOf } from "./build";
import { ADDITIONAL_POWER } from "./damage";

/** One line of a rotation. Each list of bonuses is already one figure. */
export interface Skill {
  name: string;
  /** Of one hit, as the tooltip shows it. */
  skill: number;
  skillFactor: number;
  /** The share of the target's defense that it leaves. */
  defenseLeft: number;
  /** Over all its uses. */
  hits: number;
}

/** The build as it deals one hit of a skill. */
export function withSkill(build: Build, { skill, skillFactor, defenseLeft }: Omit<Skill, "name" | "hits">): Build {
  return {
    ...build,
    skill,
    skillFactor: build.skillFactor * skillFactor,
    defenseLeft: build.defenseLeft * defenseLeft,
  };
}

export function hitsIn(skills: readonly Skill[]): number {
  return skills.reduce((total, { hits }) => total + hits, 0);
}

/**
 * A build whose single hit has the mean damage of the whole rotation, whatever its stats. Only the mean is the
 * rotation's. With no skills, the build keeps its own.
 */
export function overRotation(build: Build, skills: readonly Skill[]): Build {
  if (skills.length === 0) return build;
  checkDeadline();
  const summed = (of: (percentage: number, skill: Skill) => number): number =>
    skills.reduce((total, skill) => total + skill.hits * of(skill.skill * skill.skillFactor, skill), 0);
  const skill = summed((percentage) => percentage);
  const defenseLeft = summed((percentage, each) => percentage * each.defenseLeft) / skill;
  const manyHitsFactor = summed((percentage) => percentage ** ADDITIONAL_POWER) / skill ** ADDITIONAL_POWER;
  return { ...withSkill(build, { skill, skillFactor: 1, defenseLeft }), manyHitsFactor };
}

/** The expected damage of one round, or of one hit of the build's own skill if there are no skills. */
export function meanOver(build: Build, skills: readonly Skill[]): number {
  return expectedOf(overRotation(build, skills));
}
