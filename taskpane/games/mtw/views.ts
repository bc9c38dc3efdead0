import { SOLDIER_FIELDS } from "../../../src/mtw/fields";
import { type Asking, figure } from "../../answers/asking";
import { type BarChart, pointsOf, type Series, stepsTo } from "../../charts/chart";
import { cellOf } from "../../forms/typed";
import { shown } from "../../number-formats";
import { changed, textOf } from "../../state/inputs";
import type { Answer, View } from "../game";
import { duelOf, type Side, sidesOf } from "./duel";

async function odds(asking: Asking): Promise<Answer> {
  const { say } = asking;
  const [soldier, enemy] = sidesOf(asking);
  const [ours, theirs] = await Promise.all([
    duelOf(asking, soldier.record, enemy.record),
    duelOf(asking, enemy.record, soldier.record),
  ]);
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
          { value: figure(ours.Win), color: 0 },
          { value: figure(ours.Lose), color: 1 },
          { value: figure(ours["Both die"]), color: "neutral" },
        ],
      },
    ],
  };
  const line = (label: string, header: string, format: Parameters<typeof shown>[1]): string[] => [
    label,
    shown(ours[header], format),
    shown(theirs[header], format),
  ];
  const cycles = shown(ours["Mean cycles"], "tenths");
  return {
    charts: [chart],
    table: [
      ["", soldier.name, enemy.name],
      line(say("Exact: wins", "정확한 승률"), "Win", "chance"),
      line(say("Rule of thumb: cycles to kill", "어림셈: 처치까지 주기"), "Cycles to kill", "whole"),
      line(say("Rule of thumb: damage taken", "어림셈: 받은 피해"), "Damage taken", "percent"),
      line(say("Chance to kill, first cycle", "첫 주기의 살상 확률"), "CTK", "chance"),
      line(say("Valour to even the fight", "대등해지는 데 필요한 용맹"), "Valour to even", "points"),
    ],
    footnote: say(
      `A duel lasts ${cycles} cycles on average. The rule of thumb adds chances up like damage, once every charge is over, so the stronger man always wins it.`,
      `결투는 평균 ${cycles}주기 동안 이어집니다. 어림셈은 돌격이 끝난 뒤의 확률을 피해처럼 더해 가므로 강한 쪽이 항상 이깁니다.`,
    ),
  };
}

async function waterfall(asking: Asking, striker: Side, target: Side): Promise<BarChart> {
  const tables = [striker, target].map(({ record }) => asking.localTable("soldiers", [record]));
  const [, ...steps] = await asking.grid("MTW.EXPLAIN", ...tables, asking.setting("terrain"));
  let soFar = 0;
  const bars = steps.map(([, points], index) => {
    const value = figure(points);
    if (index === steps.length - 1) return { value, color: "neutral" as const };
    soFar += value;
    return { from: soFar - value, value, color: value > 0 ? ("good" as const) : ("bad" as const) };
  });
  const chance = shown(steps.at(-1)?.[2], "chance");
  const name = asking.say("Points", "점수");
  return {
    kind: "bars",
    title: asking.say(`First strike by ${striker.name}: ${chance}`, `${striker.name}의 첫 공격: ${chance}`),
    categories: steps.map(([step]) => shown(step)),
    axis: { title: name, format: "points" },
    series: [{ name, bars }],
  };
}

async function modifiers(asking: Asking): Promise<Answer> {
  const [soldier, enemy] = sidesOf(asking);
  const [even = NaN, ahead = NaN] = await asking.figures("MTW.CTK", [[0, 1]], 0);
  const [base, gain] = [shown(even, "percent"), shown(ahead / even)];
  return {
    charts: await Promise.all([waterfall(asking, soldier, enemy), waterfall(asking, enemy, soldier)]),
    footnote: asking.say(
      `Each point multiplies the base chance of ${base} by ${gain}.`,
      `1점마다 기본 확률 ${base}에 ${gain}배가 곱해집니다.`,
    ),
  };
}

/** The chance that `target` outlives so many cycles of the striker's blows: those of his charge, then the rest. */
async function survivalOf(asking: Asking, striker: Side, target: Side, cycles: number[]): Promise<number[]> {
  const typed = cellOf(SOLDIER_FIELDS.chargeCycles, textOf(striker.record, "chargeCycles"));
  const charge = typeof typed === "number" ? typed : Number(typed === "yes");
  const phases = [
    { record: striker.record, lengths: cycles.map((cycle) => Math.min(cycle, charge)) },
    {
      record: changed(striker.record, { chargeCycles: undefined }),
      lengths: cycles.map((cycle) => Math.max(0, cycle - charge)),
    },
  ];
  const [during = [], after = []] = await Promise.all(
    phases.map(async ({ record, lengths }) =>
      asking.figures("MTW.KILLPROB", (await duelOf(asking, record, target.record)).CTK, [lengths]),
    ),
  );
  return during.map((killed, index) => (1 - killed) * (1 - (after[index] ?? NaN)));
}

async function survival(asking: Asking): Promise<Answer> {
  const { say } = asking;
  const [soldier, enemy] = sidesOf(asking);
  const duel = await duelOf(asking, soldier.record, enemy.record);
  const cycles = stepsTo(Math.max(10, 3 * figure(duel["Mean cycles"])), 60, 1);
  const [ours, theirs] = await Promise.all([
    survivalOf(asking, enemy, soldier, cycles),
    survivalOf(asking, soldier, enemy, cycles),
  ]);
  const series: Series[] = [
    { name: soldier.name, color: 0, points: pointsOf(cycles, ours) },
    { name: enemy.name, color: 1, points: pointsOf(cycles, theirs) },
    {
      name: say("Both standing", "둘 다 생존"),
      color: "neutral",
      style: "dashed",
      points: pointsOf(
        cycles,
        ours.map((alive, index) => alive * (theirs[index] ?? NaN)),
      ),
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

async function matchups(asking: Asking): Promise<Answer> {
  const { say } = asking;
  const measure = asking.setting("measure");
  const [, ...rows] = await asking.grid(
    "MTW.MATCHUP",
    asking.table("soldiers"),
    null,
    measure,
    asking.setting("terrain"),
  );
  const values = rows.map((row) => row.slice(1).map(figure));
  // Whatever the measure, a matchup is good as far as it beats its own reverse.
  const shades = values.map((row, ours) =>
    row.map((value, theirs) => {
      const reverse = values[theirs]?.[ours] ?? NaN;
      return (value - reverse) / (value + reverse);
    }),
  );
  const names = asking.names("soldiers");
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
        format: measure === "value" ? "precise" : "chance",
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
  { id: "matchups", title: { en: "Heat map of matchups", ko: "상성표" }, settings: ["measure"], answer: matchups },
];
