import { ARGUMENTS, type Stat, STATS } from "../../../src/elsword/fields";
import { isPastCap, pointsAtCap, shownAt } from "../../../src/elsword/formulas/builds";
import { STAT_HEADERS } from "../../../src/elsword/formulas/columns";
import { bestSplit, SPLIT_COLUMNS, weigh, WEIGHED_HEADERS } from "../../../src/elsword/formulas/reports";
import { orGap, stepsTo } from "../../charts/chart";
import type { Answer, FilledForm, LineChart, Series } from "../../contract";
import { shown, shownReport, transposed } from "../../number-formats";
import { withChanges } from "../../state/inputs";
import { BUILDS, SETTINGS, SKILLS } from "./fields";
import { hasRotation } from "./modes";

function rotationNote({ inputs, say }: FilledForm): string | undefined {
  return hasRotation(inputs) ? say("This is over the whole rotation.", "스킬 사이클 전체 기준입니다.") : undefined;
}

function diminishingChart(form: FilledForm, stat: Stat): LineChart {
  const { say, language } = form;
  const [builds, title] = [form.records(BUILDS), STAT_HEADERS[stat][language]];
  // One curve for each level and ruleset among the builds, in the colour of the first build on it.
  const firsts = builds.filter(
    (own) => builds.find(({ level, rules }) => level === own.level && rules === own.rules) === own,
  );
  const reached = builds.flatMap((build) => [build.points[stat], pointsAtCap(build, stat)]);
  const steps = stepsTo(1.15 * Math.max(...reached), 50, 1);
  const curves = firsts.map((build): Series => ({
    name: firsts.length > 1 ? say(`Curve of ${build.name}`, `${build.name}의 곡선`) : title,
    color: firsts.length > 1 ? builds.indexOf(build) : "neutral",
    isUnlisted: true,
    points: steps.map((points) => [points, shownAt(build, stat, points)]),
  }));
  // A percentage past the cap has no points, and so no place.
  const dots = builds.map((build, color): Series => ({
    name: build.name,
    color,
    style: "dots",
    points: isPastCap(build, stat) ? [] : [[build.points[stat], build.shown[stat]]],
  }));
  return {
    kind: "lines",
    title,
    x: { title: say("Points", "수치"), format: "whole" },
    y: { title: say("Shown", "표시되는 값"), format: "percent", min: 0 },
    series: [...curves, ...dots],
  };
}

export function diminishing(form: FilledForm): Answer {
  const charts = STATS.map((stat) => diminishingChart(form, stat));
  const dotless = charts.flatMap(({ title, series }) =>
    series.filter(({ points }) => points.length === 0).map(({ name }) => `${name}: ${title}`),
  );
  const missing = dotless.join(", ");
  const footnote = form.say(
    `More than points can give, and so not on its curve – ${missing}.`,
    `수치로는 낼 수 없는 값이라 곡선에 없음 – ${missing}.`,
  );
  return { charts, footnote: missing && footnote };
}

export function weights(form: FilledForm): Answer {
  const { say, language } = form;
  const rows = form.records(BUILDS).map((build) => weigh(build, ARGUMENTS.morePoints.default, form.records(SKILLS)));
  const places = [...STATS, "attack"] as const;
  const { name, best } = rows[form.inputs.selected]!;
  const stat = best && STAT_HEADERS[best][language];
  return {
    charts: [
      {
        kind: "bars",
        title: say("Stat weights", "능력치 효율"),
        categories: places.map((place) => WEIGHED_HEADERS[place][language]),
        axis: { title: say("Gain from 100 more points", "수치 100을 더할 때의 이득"), format: "gain", min: 0 },
        series: rows.map((row, color) => ({
          name: row.name,
          bars: places.map((place) => ({ value: orGap(row[place]), color })),
        })),
      },
    ],
    footnote: rotationNote(form),
    sentence: stat
      ? say(
          `Of the three stats, ${name} gains most from ${stat}.`,
          `${name}에는 세 능력치 중 ${stat}의 효율이 가장 좋습니다.`,
        )
      : say(`No stat of the three adds anything to ${name}.`, `${name}에는 세 능력치 모두 더 보탬이 되지 않습니다.`),
  };
}

/** A smaller gain is shown as 0.00%. */
const LEAST_GAIN = 0.00005;

export function bestSplits(form: FilledForm): Answer {
  const { say } = form;
  const rows = form.records(BUILDS).map((build) => bestSplit(build, form.setting(SETTINGS.pool), form.records(SKILLS)));
  const sentences = rows.map(({ name, gain }) => {
    const size = shown(Math.abs(orGap(gain)), "chance");
    if (orGap(gain) >= LEAST_GAIN) return say(`${name} gains ${size}.`, `${name}: ${size} 강해집니다.`);
    if (orGap(gain) <= -LEAST_GAIN) {
      return say(
        `${name} would lose ${size} or more with any split that these points and locks allow.`,
        `${name}: 이 수치와 고정 수치로는 어떻게 나눠도 ${size} 이상 약해집니다.`,
      );
    }
    return say(`No split makes ${name} stronger.`, `${name}: 어떻게 나눠도 더 강해지지 않습니다.`);
  });
  const actions = rows.flatMap(({ name, gain, points, moved }, index) => {
    if (!(orGap(gain) >= LEAST_GAIN)) return [];
    const boxes = moved.map((stat) => ({ [stat]: undefined, [`${stat}Points`]: String(points[stat]) }));
    return {
      label: say(`Apply to ${name}`, `${name}에 적용`),
      done: { en: `${name} now has the best split.`, ko: `${name}에 최적 배분을 적용했습니다.` },
      inputs: { ...withChanges(form.inputs, BUILDS.key, index, Object.assign({}, ...boxes)), selected: index },
    };
  });
  const table = transposed(shownReport(form.language, SPLIT_COLUMNS, rows));
  return { sentence: sentences.join(" "), table, footnote: rotationNote(form), actions };
}
