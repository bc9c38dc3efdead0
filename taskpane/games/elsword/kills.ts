import { MOST_HITS } from "../../../src/elsword/fields";
import { fewestHits, killChance } from "../../../src/elsword/formulas/odds";
import type { Build } from "../../../src/elsword/formulas/builds";
import { orGap } from "../../answers/answer";
import { ordered } from "../../charts/chart";
import type { Answer } from "../../contract/answer";
import type { Series } from "../../contract/chart";
import type { FilledForm } from "../../contract/form";
import { shown } from "../../number-formats";
import { BUILDS, SETTINGS } from "./fields";

export const CONFIDENCES = [0.5, 0.9, 0.99];

/** Each build's chance, for a sentence. */
export function chancesOf(builds: readonly Build[], chanceOf: (build: Build) => number): string {
  return builds.map((build) => `${build.name} ${shown(chanceOf(build), "chance")}`).join(", ");
}

/** The hits over which a build goes from no chance to a near certainty. */
type Climb = [first: number, last: number];

/** Undefined for a build that has no chance within the most hits. */
function climbOf(build: Build, hp: number): Climb | undefined {
  const first = orGap(fewestHits(build, hp, 0.002));
  return first ? [first - 2, (orGap(fewestHits(build, hp, 0.998)) || MOST_HITS) + 1] : undefined;
}

/** At most `count` numbers of hits, which span these climbs; or all hits, if there is none. */
function hitSteps(climbs: readonly (Climb | undefined)[], count: number): number[] {
  const ends = climbs.some(Boolean) ? climbs.flatMap((climb) => climb ?? []) : [1, MOST_HITS];
  const [first, last] = [Math.max(1, Math.min(...ends)), Math.min(MOST_HITS, Math.max(...ends))];
  const steps = Array.from({ length: count }, (_, step) => Math.round(first + ((last - first) * step) / (count - 1)));
  return ordered(steps, 1, MOST_HITS);
}

export function killChances(form: FilledForm): Answer {
  const { say } = form;
  const [hp, builds] = [form.setting(SETTINGS.hp), form.records(BUILDS)];
  const climbs = builds.map((build) => climbOf(build, hp));
  const shared = hitSteps(climbs, 40);
  const series = builds.map((build, color): Series => {
    // Beside a much weaker build, the shared steps would stride over this one's climb.
    const steps = ordered([...shared, ...(climbs[color] ? hitSteps([climbs[color]], 12) : [])], 1, MOST_HITS);
    return { name: build.name, color, points: steps.map((step) => [step, killChance(build, hp, step)]) };
  });
  const hits = form.setting(SETTINGS.hits);
  const chances = chancesOf(builds, (build) => killChance(build, hp, hits));
  const sentence = say(
    `The chance to kill in ${hits === 1 ? "one hit" : `${hits} hits`}: ${chances}.`,
    `${hits}타 안에 처치할 확률: ${chances}.`,
  );
  return {
    sentence: hits > 0 ? sentence : undefined,
    charts: [
      {
        kind: "lines",
        title: say("Kill chance against hits", "타수에 따른 처치 확률"),
        x: { title: say("Hits", "타수"), format: "whole" },
        y: { title: say("Kill chance", "처치 확률"), format: "chance", min: 0, max: 1 },
        series,
      },
    ],
    table: [
      [say("Hits for a chance of", "이 확률에 필요한 타수"), ...builds.map(({ name }) => name)],
      ...CONFIDENCES.map((confidence) => [
        shown(confidence, "percent"),
        ...builds.map((build) => shown(orGap(fewestHits(build, hp, confidence)) || `>${shown(MOST_HITS)}`)),
      ]),
    ],
  };
}
