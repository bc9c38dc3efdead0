import { MOST_HITS } from "../../../src/elsword/fields";
import type { Build } from "../../../src/elsword/formulas/builds";
import { clearChance, clearCurve, fewestHits, fewestRounds, killChance } from "../../../src/elsword/formulas/odds";
import { orGap, ordered } from "../../charts/chart";
import type { Answer, Axis, FilledForm, LineChart, Point } from "../../contract";
import { shown } from "../../number-formats";
import { contendersIn } from "./comparison";
import { BUILDS, SETTINGS, SKILLS } from "./fields";

const CONFIDENCES = [0.5, 0.9, 0.99];
const STEPS = 30;

function chancesOf(builds: readonly Build[], chanceOf: (build: Build) => number): string {
  return builds.map((build) => `${build.name} ${shown(chanceOf(build), "chance")}`).join(", ");
}

function tableOf(builds: Build[], corner: string, neededBy: (build: Build, chance: number) => unknown): string[][] {
  return [
    [corner, ...builds.map(({ name }) => name)],
    ...CONFIDENCES.map((chance) => [shown(chance, "percent"), ...builds.map((each) => shown(neededBy(each, chance)))]),
  ];
}

/** `curves` has one for each build. */
function chartOf(form: FilledForm, title: string, against: string, curves: Point[][]): LineChart {
  const y: Axis = { title: form.say("Kill chance", "처치 확률"), format: "chance", min: 0, max: 1 };
  const series = form.records(BUILDS).map(({ name }, color) => ({ name, color, points: curves[color]! }));
  return { kind: "lines", title, x: { title: against, format: "whole" }, y, series };
}

/** The numbers of hits over which a build goes from no chance to a near certainty. */
function climbOf(build: Build, hp: number): number[] {
  const hitsFor = (chance: number): number => orGap(fewestHits(build, hp, chance)) || MOST_HITS;
  const [first, last] = [hitsFor(0.002) - 2, hitsFor(0.998) + 1];
  return Array.from({ length: STEPS + 1 }, (_, step) => Math.round(first + ((last - first) * step) / STEPS));
}

export function killChances(form: FilledForm): Answer {
  const { say } = form;
  const [hp, hits, builds] = [form.setting(SETTINGS.hp), form.setting(SETTINGS.hits), contendersIn(form)];
  const climbs = builds.map((build) => climbOf(build, hp));
  const ends = [Math.min(...climbs.flat()), Math.max(...climbs.flat())];
  const curves = builds.map((build, index) =>
    ordered([...ends, ...climbs[index]!], 1, MOST_HITS).map((step): Point => [step, killChance(build, hp, step)]),
  );
  const chances = chancesOf(builds, (build) => killChance(build, hp, hits));
  const sentence = say(
    `The chance to kill in ${hits === 1 ? "one hit" : `${hits} hits`}: ${chances}.`,
    `${hits}타 안에 처치할 확률: ${chances}.`,
  );
  const [corner, tooMany] = [say("Hits for a chance of", "이 확률에 필요한 타수"), `>${shown(MOST_HITS)}`];
  return {
    sentence: hits > 0 ? sentence : undefined,
    charts: [chartOf(form, say("Kill chance against hits", "타수에 따른 처치 확률"), say("Hits", "타수"), curves)],
    table: tableOf(builds, corner, (build, chance) => orGap(fewestHits(build, hp, chance)) || tooMany),
  };
}

export function clearChances(form: FilledForm): Answer {
  const { say } = form;
  const [builds, skills] = [contendersIn(form), form.records(SKILLS)];
  const [hp, rounds] = [form.setting(SETTINGS.hp), form.setting(SETTINGS.rounds)];
  const chances = chancesOf(builds, (build) => clearChance(build, skills, hp, rounds));
  const curves = builds.map((build) => clearCurve(build, skills, rounds));
  const corner = say("Rotations for a chance of", "이 확률에 필요한 사이클");
  const title = say("Kill chance against HP", "체력에 따른 처치 확률");
  return {
    sentence: say(
      `The chance to kill in ${rounds === 1 ? "one rotation" : `${rounds} rotations`}: ${chances}.`,
      `${rounds}사이클 안에 처치할 확률: ${chances}.`,
    ),
    isTableFirst: true,
    table: tableOf(builds, corner, (build, chance) => fewestRounds(build, skills, hp, chance)),
    charts: [chartOf(form, title, say("Target HP", "대상 체력"), curves)],
  };
}
