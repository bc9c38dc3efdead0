import { type Asking, figure } from "../../answers/asking";
import { type LineChart, pointsOf, type Point, type Series, stepsTo } from "../../charts/chart";
import { capitalized } from "../../forms/form-field";
import { transposed } from "../../forms/tables";
import { shown } from "../../number-formats";
import type { FormRecord } from "../../state/inputs";
import type { Answer } from "../game";
import { cellIn, curveArguments, isInPoints, type Stat, withSplit } from "./builds";
import { STATS } from "./fields";

const statName = ({ percent }: Stat, { language }: Asking): string => capitalized(percent.field.label[language]);

/** Where a build's stat lies on its curve. A percentage past the cap has no points, and so no place. */
async function placeOf(asking: Asking, build: FormRecord, stat: Stat): Promise<Point> {
  const inPoints = isInPoints(build, stat);
  const given = Number(cellIn(build, inPoints ? stat.points.key : stat.percent.key));
  const [other = NaN] = await asking.figures(
    inPoints ? "ELS.STAT" : "ELS.POINTS",
    given,
    ...curveArguments(build, stat),
  );
  return inPoints ? [given, other] : [other, given];
}

export async function diminishing(asking: Asking): Promise<Answer> {
  const { say } = asking;
  const [builds, names] = [asking.records("builds"), asking.names("builds")];
  const charts = STATS.map(async (stat): Promise<LineChart> => {
    const places = await Promise.all(builds.map((build) => placeOf(asking, build, stat)));
    // One curve for each level and ruleset among the builds, in the colour of the first build on it.
    const settings = builds.map((build) => curveArguments(build, stat));
    const firsts = settings.flatMap((own, index) =>
      settings.findIndex((other) => String(other) === String(own)) === index ? index : [],
    );
    const caps = await Promise.all(firsts.map((index) => asking.figures("ELS.POINTS", 1, ...(settings[index] ?? []))));
    const points = stepsTo(1.25 * Math.max(...caps.flat(), ...places.map(([x]) => x || 0)), 50, 1);
    const curves = firsts.map(async (index): Promise<Series> => ({
      name: firsts.length > 1 ? say(`Curve of ${names[index]}`, `${names[index]}의 곡선`) : statName(stat, asking),
      color: firsts.length > 1 ? index : "neutral",
      isUnlisted: true,
      points: pointsOf(points, await asking.figures("ELS.STAT", [points], ...(settings[index] ?? []))),
    }));
    const dots = places.map((place, index): Series => ({
      name: names[index] ?? "",
      color: index,
      style: "dots",
      points: Number.isNaN(place[0]) ? [] : [place],
    }));
    return {
      kind: "lines",
      title: statName(stat, asking),
      x: { title: say("Points", "수치"), format: "whole" },
      y: { title: say("Shown", "표시되는 값"), format: "percent", min: 0 },
      series: [...(await Promise.all(curves)), ...dots],
    };
  });
  const drawn = await Promise.all(charts);
  const missing = drawn
    .flatMap(({ title, series }) =>
      series.flatMap(({ name, points }) => (points.length > 0 ? [] : `${name}: ${title}`)),
    )
    .join(", ");
  return {
    charts: drawn,
    footnote:
      missing &&
      say(
        `More than points can give, and so not on its curve – ${missing}.`,
        `수치로는 낼 수 없는 값이라 곡선에 없음 – ${missing}.`,
      ),
  };
}

export async function weights(asking: Asking): Promise<Answer> {
  const { say } = asking;
  const [[, ...headers] = [], ...rows] = await asking.grid("ELS.WEIGHTS", asking.localTable("builds"));
  const categories = headers.slice(0, -1).map((header) => shown(header));
  const series = rows.map(([name, ...gains], color) => ({
    name: shown(name),
    bars: categories.map((_, index) => ({ value: figure(gains[index]), color })),
  }));
  const [name, best] = [shown(rows[asking.inputs.selected]?.[0]), shown(rows[asking.inputs.selected]?.at(-1))];
  return {
    charts: [
      {
        kind: "bars",
        title: say("Stat weights", "능력치 효율"),
        categories,
        axis: { title: say("Gain from 100 more points", "수치 100을 더할 때의 이득"), format: "gain", min: 0 },
        series,
      },
    ],
    sentence:
      best === ""
        ? say(
            `None of the three stats adds anything to ${name}.`,
            `${name}에는 세 능력치 어느 것도 더 보탬이 되지 않습니다.`,
          )
        : say(
            `Of the three stats, ${name} gains most from ${best}.`,
            `${name}에는 세 능력치 중 ${best}의 효율이 가장 좋습니다.`,
          ),
  };
}

export async function bestSplit(asking: Asking): Promise<Answer> {
  const grid = await asking.grid("ELS.OPTIMIZE", asking.localTable("builds"), asking.setting("pool"));
  const [rows, report] = [grid.slice(1), asking.shownGrid("ELS.OPTIMIZE", grid)];
  return {
    table: transposed(report),
    actions: rows.map(([build, ...figures], index) => {
      const name = shown(build);
      return {
        label: asking.say(`Apply to ${name}`, `${name}에 적용`),
        done: { en: `${name} now has the best split.`, ko: `${name}에 최적 배분을 적용했습니다.` },
        apply: (inputs) => withSplit(inputs, index, figures.slice(0, STATS.length).map(figure)),
      };
    }),
  };
}
