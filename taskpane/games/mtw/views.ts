import type { NumberFormat } from "../../../src/cells";
import type { DuelRow } from "../../../src/mtw/formulas/duel";
import { explain } from "../../../src/mtw/formulas/explain";
import { matchups, MEASURE_FORMATS } from "../../../src/mtw/formulas/matchup";
import { duelOf } from "../../../src/mtw/rules/duel";
import { survivalAfter } from "../../../src/mtw/rules/odds";
import { EVEN_CHANCE, fighterOf, GAIN_PER_POINT } from "../../../src/mtw/rules/strike";
import { type Answer, orGap } from "../../answers/answer";
import { type Bar, type BarChart, type Point, type Series, stepsTo } from "../../charts/chart";
import type { FilledForm } from "../../forms/filled-form";
import { shown } from "../../number-formats";
import type { View } from "../model";
import { duelBetween, type Side, sidesOf } from "./duel";
import { SETTINGS } from "./fields";

function odds(form: FilledForm): Answer {
  const { say } = form;
  const [soldier, enemy] = sidesOf(form);
  const [ours, theirs] = [duelBetween(form, soldier, enemy), duelBetween(form, enemy, soldier)];
  const title = say("Exact odds", "정확한 확률");
  const chart: BarChart = {
    kind: "bars",
    title,
    categories: [soldier.name, enemy.name, say("Both die", "동시 전사")],
    axis: { title: say("Chance to win", "이길 확률"), format: "chance", min: 0, max: 1 },
    series: [
      {
        name: title,
        bars: [
          { value: ours.win, color: 0 },
          { value: ours.lose, color: 1 },
          { value: ours.bothDie, color: "neutral" },
        ],
      },
    ],
  };
  const line = (label: string, key: keyof DuelRow, format: NumberFormat): string[] => [
    label,
    shown(ours[key], format),
    shown(theirs[key], format),
  ];
  const cycles = shown(ours.meanCycles, "tenths");
  return {
    charts: [chart],
    table: [
      ["", soldier.name, enemy.name],
      line(say("Exact: wins", "정확한 승률"), "win", "chance"),
      line(say("Rule of thumb: cycles to kill", "어림셈: 처치까지 주기"), "cyclesToKill", "whole"),
      line(say("Rule of thumb: damage taken", "어림셈: 받은 피해"), "damageTaken", "percent"),
      line(say("Chance to kill, first cycle", "첫 주기의 살상 확률"), "ctk", "chance"),
      line(say("Valour to even the fight", "대등해지는 데 필요한 용맹"), "valourToEven", "points"),
    ],
    footnote: say(
      `A duel lasts ${cycles} cycles on average. The rule of thumb adds chances up like damage, once every charge is over, so the stronger man always wins it.`,
      `결투는 평균 ${cycles}주기 동안 이어집니다. 어림셈은 돌격이 끝난 뒤의 확률을 피해처럼 더해 가므로 강한 쪽이 항상 이깁니다.`,
    ),
  };
}

function waterfall(form: FilledForm, striker: Side, target: Side): BarChart {
  const { steps, total } = explain(striker.soldier, target.soldier, form.setting(SETTINGS.terrain));
  let soFar = 0;
  const bars = steps.map(({ points }): Bar => {
    soFar += points;
    return { from: soFar - points, value: points, color: points > 0 ? "good" : "bad" };
  });
  const chance = shown(total.ctk, "chance");
  const name = form.say("Points", "점수");
  return {
    kind: "bars",
    title: form.say(`First strike by ${striker.name}: ${chance}`, `${striker.name}의 첫 공격: ${chance}`),
    categories: [...steps, total].map((step) => step.name[form.language]),
    axis: { title: name, format: "points" },
    series: [{ name, bars: [...bars, { value: total.points, color: "neutral" }] }],
  };
}

function modifiers(form: FilledForm): Answer {
  const [soldier, enemy] = sidesOf(form);
  const base = shown(EVEN_CHANCE, "percent");
  return {
    charts: [waterfall(form, soldier, enemy), waterfall(form, enemy, soldier)],
    footnote: form.say(
      `Each point multiplies the base chance of ${base} by ${GAIN_PER_POINT}.`,
      `1점마다 기본 확률 ${base}에 ${GAIN_PER_POINT}배가 곱해집니다.`,
    ),
  };
}

function survival(form: FilledForm): Answer {
  const { say } = form;
  const [soldier, enemy] = sidesOf(form);
  const terrain = form.setting(SETTINGS.terrain);
  const { phases, odds } = duelOf(fighterOf(soldier.soldier, terrain), fighterOf(enemy.soldier, terrain));
  const cycles = stepsTo(Math.max(10, 3 * odds.meanCycles), 60, 1);
  const curve = (chanceOf: (alive: ReturnType<typeof survivalAfter>) => number): Point[] =>
    cycles.map((cycle) => [cycle, chanceOf(survivalAfter(phases, cycle))]);
  const series: Series[] = [
    { name: soldier.name, color: 0, points: curve((alive) => alive.his) },
    { name: enemy.name, color: 1, points: curve((alive) => alive.enemy) },
    {
      name: say("Both standing", "둘 다 생존"),
      color: "neutral",
      style: "dashed",
      points: curve((alive) => alive.his * alive.enemy),
    },
  ];
  return {
    charts: [
      {
        kind: "lines",
        title: say("Survival over cycles", "주기에 따른 생존 확률"),
        x: { title: say("Cycles", "주기"), format: "whole" },
        y: { title: say("Still alive", "생존 확률"), format: "chance", min: 0, max: 1 },
        series,
      },
    ],
    footnote: say(
      "A solid line is the chance to outlive that many of the other's blows. The duel goes on while both stand.",
      "실선은 상대의 공격을 그만큼 받고도 살아 있을 확률입니다. 결투는 둘 다 살아 있는 동안 이어집니다.",
    ),
  };
}

function heatMap(form: FilledForm): Answer {
  const { say } = form;
  const sides = sidesOf(form);
  const measure = form.setting(SETTINGS.measure);
  const values = matchups(sides, sides, measure, form.setting(SETTINGS.terrain)).map(({ figures }) =>
    figures.map(orGap),
  );
  // Whatever the measure, a matchup is good as far as it beats its own reverse.
  const shades = values.map((row, ours) =>
    row.map((value, theirs) => {
      const reverse = values[theirs]?.[ours] ?? NaN;
      return (value - reverse) / (value + reverse);
    }),
  );
  const names = sides.map(({ name }) => name);
  const unpriced = names.filter((_, index) => Number.isNaN(values[index]?.[index])).join(", ");
  return {
    sentence:
      unpriced &&
      say(
        `A dash needs both the cost and the men of: ${unpriced}.`,
        `비용이나 인원이 없어 –로 표시한 병사: ${unpriced}.`,
      ),
    charts: [
      {
        kind: "heat",
        title: say("Matchups", "상성표"),
        rows: names,
        columns: names,
        values,
        shades,
        format: MEASURE_FORMATS[measure],
      },
    ],
    footnote: say(
      "Each row fights each numbered column. Blue favours the row, orange the column.",
      "각 행의 병사가 번호가 같은 열의 병사와 싸웁니다. 파란색은 행이, 주황색은 열이 유리합니다.",
    ),
  };
}

export const VIEWS: View[] = [
  { id: "odds", title: { en: "Exact odds and the rule of thumb", ko: "정확한 확률과 어림셈" }, answer: odds },
  { id: "modifiers", title: { en: "Where the points come from", ko: "점수의 내역" }, answer: modifiers },
  { id: "survival", title: { en: "Survival over cycles", ko: "주기에 따른 생존 확률" }, answer: survival },
  {
    id: "matchups",
    title: { en: "Heat map of matchups", ko: "상성표" },
    settings: [SETTINGS.measure],
    answer: heatMap,
  },
];
