import { type Build, hitOf } from "./build";
import { ADDITIONAL_POWER, meanFirstTerm } from "./damage";
import { reaches } from "../../math/rounding";

/** A build's expected damage at a tooltip skill of s is `first × s + additional × s^0.65`. */
export interface SkillCurve {
  first: number;
  additional: number;
}

export function skillCurveOf(build: Build): SkillCurve {
  const hit = hitOf({ ...build, skill: 1 });
  return { first: meanFirstTerm(hit), additional: hit.additional };
}

export function expectedAt({ first, additional }: SkillCurve, skill: number): number {
  return first * skill + additional * skill ** ADDITIONAL_POWER;
}

/** The skill at which two curves tie, or which of them is higher at every skill. */
export function crossover(one: SkillCurve, other: SkillCurve): number | "one" | "other" | "equal" {
  const firstLead = lead(one.first, other.first);
  const additionalLead = lead(one.additional, other.additional);
  const verdict = Math.sign(firstLead) + Math.sign(additionalLead);
  if (verdict !== 0) return verdict > 0 ? "one" : "other";
  return firstLead === 0 ? "equal" : (-additionalLead / firstLead) ** (1 / (1 - ADDITIONAL_POWER));
}

function lead(figure: number, rival: number): number {
  return reaches(figure, rival) && reaches(rival, figure) ? 0 : figure - rival;
}
