import { DRAWS } from "../../../src/rct/rules/time";
import { type Asking, figure } from "../../answers/asking";
import { shown } from "../../number-formats";
import type { Answer, View } from "../game";
import { arrivals, income } from "./curves";
import { forecast } from "./forecast-view";
import { localTablesOf, parkOf } from "./plan";
import { StaySlider } from "./stay-slider";

async function steps(asking: Asking): Promise<Answer> {
  const { say } = asking;
  const [[, ...rows], park] = await Promise.all([asking.grid("RCT.EXPLAIN", ...localTablesOf(asking)), parkOf(asking)]);
  const thresholds = rows.map(([, threshold]) => figure(threshold));
  const bars = thresholds.map((value, index) => {
    const change = value - (thresholds[index - 1] ?? value);
    return { value, color: change < 0 ? ("bad" as const) : change > 0 ? ("good" as const) : ("neutral" as const) };
  });
  const name = say("Threshold", "생성 기준값");
  const unlimited = say("unlimited", "무제한");
  // Rides without ratings have a fee limit, but nothing tells what it is.
  const missing = asking.records("rides").length > 0 ? say("unknown", "알 수 없음") : unlimited;
  const [capacity, limit] = [shown(park.Capacity) || unlimited, shown(park["Fee limit"], "money") || missing];
  return {
    charts: [
      {
        kind: "bars",
        title: say("The threshold, step by step", "단계별 생성 기준값"),
        categories: rows.map(([step]) => shown(step)),
        axis: { title: name, format: "whole", min: 0 },
        series: [{ name, bars }],
      },
    ],
    sentence: say(
      `Capacity is ${capacity} and the fee limit ${limit}. Each frame sends a guest with a chance of ${shown(park.Threshold)} in ${shown(DRAWS)}.`,
      `수용량은 ${capacity}, 입장료 한계는 ${limit}입니다. 프레임마다 ${shown(DRAWS)}분의 ${shown(park.Threshold)} 확률로 손님이 생깁니다.`,
    ),
  };
}

async function advice(asking: Asking): Promise<Answer> {
  const report = await asking.shownReport("RCT.ADVICE", ...localTablesOf(asking));
  return { table: report.map((row) => row.slice(1)) };
}

async function campaigns(asking: Asking): Promise<Answer> {
  const [parks] = localTablesOf(asking);
  const grid = await asking.grid("RCT.CAMPAIGNS", parks);
  const [rows, report] = [grid.slice(1), asking.shownGrid("RCT.CAMPAIGNS", grid)];
  const name = asking.say("Cost per guest", "손님당 비용");
  const bars = rows.map(([, , , , , cost]) => ({ value: figure(cost), color: 0 }));
  return {
    charts: [
      {
        kind: "bars",
        title: asking.say("Campaigns by cost", "비용순 마케팅"),
        categories: rows.map(([, campaign]) => shown(campaign)),
        axis: { title: name, format: "money", min: 0 },
        series: [{ name, bars }],
      },
    ],
    table: report.map(([, campaign = "", , guests = "", cost = ""]) => [campaign, guests, cost]),
  };
}

export const VIEWS: View[] = [
  { id: "steps", title: { en: "The threshold, step by step", ko: "단계별 생성 기준값" }, answer: steps },
  { id: "advice", title: { en: "What to fix first", ko: "먼저 고칠 것" }, answer: advice },
  {
    id: "forecast",
    title: { en: "Forecast and target", ko: "예측과 목표" },
    Controls: StaySlider,
    settings: ["target", "months"],
    answer: forecast,
  },
  { id: "arrivals", title: { en: "Arrivals against guest count", ko: "손님 수에 따른 입장 손님" }, answer: arrivals },
  { id: "income", title: { en: "Income against fee", ko: "입장료에 따른 수입" }, answer: income },
  { id: "campaigns", title: { en: "Campaigns by cost", ko: "비용순 마케팅" }, answer: campaigns },
];
