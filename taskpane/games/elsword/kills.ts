import { MOST_HITS } from "../../../src/elsword/fields";
import { fewestHits, killChance } from "../../../src/elsword/formulas/odds";
import type { Build } from "../../../src/elsword/formulas/builds";
import { orGap } from "../../answers/answer";
import { ordered } from "../../charts/chart";
import type { Answer, FilledForm, Series } from "../../contract";
import { shown } from "../../number-formats";
import { comparedBuilds } from "./builds";
import { SETTINGS } from "./fields";

export const CONFIDENCES = [0.5, 0.9, 0.99];

/** Each build's chance, for a sentence. */
export function chancesOf(builds: readonly Build[], chanceOf: (build: Build) => number): string {
  return builds.map((build) => `${build.name} ${shown(chanceOf(build), "chance")}`).join(", ");
}

const STEPS = 30;

/** The numbers of hits over which a build goes from no chance to a near certainty. */
function climbOf(build: Build, hp: number): number[] {
  const [low, high] = [0.002, 0.998].map((chance) => orGap(fewestHits(build, hp, chance)) || MOST_HITS) as [
    number,
    number,
  ];
  return Array.from({ length: STEPS + 1 }, (_, step) => Math.round(low - 2 + ((high - low + 3) * step) / STEPS));
}

export function killChances(form: FilledForm): Answer {
  const { say } = form;
  const [hp, builds] = [form.setting(SETTINGS.hp), comparedBuilds(form)];
  const climbs = builds.map((build) => climbOf(build, hp));
  const ends = [Math.min(...climbs.flat()), Math.max(...climbs.flat())];
  const series = builds.map((build, color): Series => {
    const steps = ordered([...ends, ...climbs[color]!], 1, MOST_HITS);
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
