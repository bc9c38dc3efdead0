import { clearCurve } from "../../../src/elsword/formulas/curves";
import { clearChance, compareRotations, fewestRounds, rotationColumns } from "../../../src/elsword/formulas/rotation";
import type { Answer, FilledForm, Series } from "../../contract";
import { transposed } from "../../forms/tables";
import { shown, shownReport } from "../../number-formats";
import { comparedBuilds } from "./builds";
import { BUILDS, SETTINGS, SKILLS } from "./fields";
import { chancesOf, CONFIDENCES } from "./kills";
import { hasRotation } from "./modes";

/** Says of a view that a listed rotation has no part in it. */
export function oneHitNote({ inputs, say }: FilledForm): string | undefined {
  const note = say(
    "This is for one hit, and leaves the rotation out.",
    "1타 기준이며, 스킬 사이클은 반영하지 않습니다.",
  );
  return hasRotation(inputs) ? note : undefined;
}

export function rotationNote({ inputs, say }: FilledForm): string | undefined {
  return hasRotation(inputs) ? say("This is over the whole rotation.", "스킬 사이클 전체 기준입니다.") : undefined;
}

export function wholeRotation(form: FilledForm): Answer {
  const { say, language } = form;
  const skills = form.records(SKILLS);
  const rows = compareRotations(form.records(BUILDS), skills);
  return {
    isTableFirst: true,
    table: transposed(shownReport(language, rotationColumns(skills), rows)),
    charts: [
      {
        kind: "bars",
        title: say("Damage by skill", "스킬별 데미지"),
        categories: skills.map(({ name }) => name),
        axis: { title: say("Expected damage in one rotation", "한 사이클의 기대 데미지"), format: "whole", min: 0 },
        series: rows.map(({ name, figures }, color) => ({ name, bars: figures.map((value) => ({ value, color })) })),
      },
    ],
  };
}

export function clearChances(form: FilledForm): Answer {
  const { say } = form;
  const [builds, skills] = [comparedBuilds(form), form.records(SKILLS)];
  const [hp, rounds] = [form.setting(SETTINGS.hp), form.setting(SETTINGS.rounds)];
  const chances = chancesOf(builds, (build) => clearChance(build, skills, hp, rounds));
  const series = builds.map((build, color): Series => ({
    name: build.name,
    color,
    points: clearCurve(build, skills, rounds),
  }));
  return {
    sentence: say(
      `The chance to kill in ${rounds === 1 ? "one rotation" : `${rounds} rotations`}: ${chances}.`,
      `${rounds}사이클 안에 처치할 확률: ${chances}.`,
    ),
    isTableFirst: true,
    table: [
      [say("Rotations for a chance of", "이 확률에 필요한 사이클"), ...builds.map(({ name }) => name)],
      ...CONFIDENCES.map((confidence) => [
        shown(confidence, "percent"),
        ...builds.map((build) => shown(fewestRounds(build, skills, hp, confidence))),
      ]),
    ],
    charts: [
      {
        kind: "lines",
        title: say("Kill chance against HP", "체력에 따른 처치 확률"),
        x: { title: say("Target HP", "대상 체력"), format: "whole" },
        y: { title: say("Kill chance", "처치 확률"), format: "chance", min: 0, max: 1 },
        series,
      },
    ],
  };
}
