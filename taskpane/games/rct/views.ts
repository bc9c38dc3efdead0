import { type Asking, figure } from "../../answers/asking";
import { type Axis, type LineChart, ordered, pointsOf, type Series, stepsTo } from "../../charts/chart";
import { shown } from "../../number-formats";
import type { Answer, View } from "../game";
import { forecast } from "./forecast-view";
import { localTablesOf, parkOf, planFigure, tablesOf } from "./plan";
import { StaySlider } from "./stay-slider";

/** In dollars. */
const FEE = { step: 0.1, highest: 999 };
/** What a guest carries, against the scenario's figure. */
const CASH_OFFSETS = [-10, 0, 10, 20];
/** Past capacity by this many, a difficult scenario sends nobody. */
const HARD_STOP = 150;

async function steps(asking: Asking): Promise<Answer> {
  const { say } = asking;
  const [[, ...rows], park] = await Promise.all([asking.grid("RCT.EXPLAIN", ...localTablesOf(asking)), parkOf(asking)]);
  const thresholds = rows.map(([, threshold]) => figure(threshold));
  const bars = thresholds.map((value, index) => {
    const change = value - (thresholds[index - 1] ?? value);
    return { value, color: change < 0 ? ("bad" as const) : change > 0 ? ("good" as const) : ("neutral" as const) };
  });
  const name = say("Threshold", "생성 기준값");
  const [capacity, limit] = [shown(park.Capacity) || "–", shown(park["Fee limit"], "money") || "–"];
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
      `Capacity is ${capacity} and the fee limit ${limit}. Each frame sends a guest with a chance of ${shown(park.Threshold)} in 65,536.`,
      `수용량은 ${capacity}, 입장료 한계는 ${limit}입니다. 프레임마다 65,536분의 ${shown(park.Threshold)} 확률로 손님이 생깁니다.`,
    ),
  };
}

async function advice(asking: Asking): Promise<Answer> {
  const report = await asking.shownReport("RCT.ADVICE", ...localTablesOf(asking));
  return { table: report.map((row) => row.slice(1)) };
}

/** One of RCT.PARK's columns as one of the plan's fields varies, with a dot where the plan is now. */
async function varied(
  asking: Asking,
  key: "guests" | "fee",
  values: number[],
  header: string,
  name: string,
): Promise<Series[]> {
  const now = planFigure(asking, key);
  const xs = ordered([...values, now], 0, Infinity);
  const rows = await asking.rows(
    "RCT.PARK",
    ...tablesOf(
      asking,
      xs.map((x) => ({ [key]: String(x) })),
    ),
  );
  const points = pointsOf(
    xs,
    rows.map((row) => figure(row[header])),
  );
  return [
    { name, color: 0, points, isUnlisted: true },
    { name: asking.say("Now", "현재"), color: 1, style: "dots", points: points.filter(([x]) => x === now) },
  ];
}

function lines(title: string, x: Axis, y: Axis, series: Series[]): LineChart[] {
  return [{ kind: "lines", title, x, y: { ...y, min: 0 }, series }];
}

async function arrivals(asking: Asking): Promise<Answer> {
  const { say } = asking;
  const capacity = figure((await parkOf(asking)).Capacity) || 0;
  const end = 1.25 * Math.max(capacity + HARD_STOP, planFigure(asking, "guests"));
  // Both sides of each cliff, so that it is drawn upright.
  const cliffs = [capacity - planFigure(asking, "heading"), capacity + HARD_STOP].flatMap((last) => [last, last + 1]);
  const y: Axis = { title: say("Guests per month", "월간 입장 손님"), format: "tenths" };
  const series = await varied(
    asking,
    "guests",
    ordered([...stepsTo(end, 80, 1), ...cliffs], 0, Infinity),
    "Guests per month",
    y.title,
  );
  return {
    charts: lines(
      say("Arrivals against guest count", "손님 수에 따른 입장 손님"),
      { title: say("Guests in the park", "공원 안의 손님"), format: "whole" },
      y,
      series,
    ),
  };
}

async function income(asking: Asking): Promise<Answer> {
  const { say } = asking;
  const cash = planFigure(asking, "guestCash");
  const limit = figure((await parkOf(asking))["Fee limit"]) || 0;
  const best = cash > 0 ? await asking.figures("RCT.BESTFEE", ...tablesOf(asking)) : [];
  const end = 1.15 * Math.max(planFigure(asking, "fee"), cash > 0 ? cash + 20 : Math.max(2 * limit, 50));
  const cliffs = [limit, 2 * limit + FEE.step, ...CASH_OFFSETS.map((offset) => cash + offset)].flatMap((last) => [
    last,
    last + FEE.step,
  ]);
  const fees = ordered(
    [...stepsTo(end, 60, FEE.step), ...cliffs, ...best].map((fee) => Math.round(fee * 10) / 10),
    0,
    Math.min(end, FEE.highest),
  );
  const y: Axis = { title: say("Fee income per month", "월간 입장료 수입"), format: "money" };
  const series = await varied(asking, "fee", fees, "Fee income per month", y.title);
  const bestPoints = series[0]?.points.filter(([fee]) => fee === best[0]) ?? [];
  if (bestPoints.length > 0)
    series.push({ name: say("Best fee", "최적 입장료"), color: "good", style: "dots", points: bestPoints });
  const fee = shown(best[0], "money");
  return {
    charts: lines(
      say("Income against fee", "입장료에 따른 수입"),
      { title: say("Fee", "입장료"), format: "money" },
      y,
      series,
    ),
    sentence:
      cash > 0
        ? say(
            `The best fee is ${fee}, counting the park's own guests. The line adds those whom campaigns bring.`,
            `마케팅을 뺀 손님만 보면 최적 입장료는 ${fee}입니다. 선에는 마케팅으로 오는 손님도 들어 있습니다.`,
          )
        : say(
            "Fill in guest cash to find the best fee. Without it, everyone can pay any fee.",
            "손님 소지금을 입력하면 최적 입장료를 찾습니다. 비워 두면 누구나 얼마든지 낼 수 있다고 봅니다.",
          ),
  };
}

async function campaigns(asking: Asking): Promise<Answer> {
  const [parks] = localTablesOf(asking);
  const [[, ...rows], report] = await Promise.all([
    asking.grid("RCT.CAMPAIGNS", parks),
    asking.shownReport("RCT.CAMPAIGNS", parks),
  ]);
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
