import { ADVICE_COLUMNS, adviceFor } from "../../../src/rct/formulas/advice";
import { CAMPAIGN_COLUMNS, campaignRows, parkRow, stepRows } from "../../../src/rct/formulas/park-reports";
import { DRAWS } from "../../../src/rct/rules/time";
import { type Answer, orGap } from "../../answers/answer";
import type { FilledForm } from "../../forms/filled-form";
import { shown, shownReport } from "../../number-formats";
import type { View } from "../model";
import { arrivals, income } from "./curves";
import { SETTINGS } from "./fields";
import { forecast } from "./forecast-view";
import { chosenPlan, ridesOf } from "./plan";

function steps(form: FilledForm): Answer {
  const { say } = form;
  const [plan, rides] = [chosenPlan(form), ridesOf(form)];
  const [rows, park] = [stepRows([plan], rides), parkRow(plan, rides)];
  const thresholds = rows.flatMap((row) => row.thresholds);
  const bars = thresholds.map((value, index) => {
    const change = value - (thresholds[index - 1] ?? value);
    return { value, color: change < 0 ? ("bad" as const) : change > 0 ? ("good" as const) : ("neutral" as const) };
  });
  const name = say("Threshold", "생성 기준값");
  const unlimited = say("unlimited", "무제한");
  // Rides without ratings have a fee limit, but nothing tells what it is.
  const missing = rides ? say("unknown", "알 수 없음") : unlimited;
  const [capacity, limit] = [shown(park.capacity) || unlimited, shown(park.feeLimit, "money") || missing];
  return {
    charts: [
      {
        kind: "bars",
        title: say("The threshold, step by step", "단계별 생성 기준값"),
        categories: rows.map(({ step }) => step[form.language]),
        axis: { title: name, format: "whole", min: 0 },
        series: [{ name, bars }],
      },
    ],
    sentence: say(
      `Capacity is ${capacity} and the fee limit ${limit}. Each frame sends a guest with a chance of ${shown(park.threshold)} in ${shown(DRAWS)}.`,
      `수용량은 ${capacity}, 입장료 한계는 ${limit}입니다. 프레임마다 ${shown(DRAWS)}분의 ${shown(park.threshold)} 확률로 손님이 생깁니다.`,
    ),
  };
}

function advice(form: FilledForm): Answer {
  const columns = ADVICE_COLUMNS.filter(({ key }) => key !== "park");
  return { table: shownReport(form.language, columns, adviceFor(chosenPlan(form), ridesOf(form))) };
}

function campaigns(form: FilledForm): Answer {
  const { language, say } = form;
  const rows = campaignRows(chosenPlan(form));
  const columns = CAMPAIGN_COLUMNS.filter(
    ({ key }) => key === "campaign" || key === "guestsPerWeek" || key === "costPerWeek",
  );
  const name = say("Cost per guest", "손님당 비용");
  const bars = rows.map(({ costPerGuest }) => ({ value: orGap(costPerGuest), color: 0 }));
  return {
    charts: [
      {
        kind: "bars",
        title: say("Campaigns by cost", "비용순 마케팅"),
        categories: rows.map(({ campaign }) => campaign[language]),
        axis: { title: name, format: "money", min: 0 },
        series: [{ name, bars }],
      },
    ],
    table: shownReport(language, columns, rows),
  };
}

export const VIEWS: View[] = [
  { id: "steps", title: { en: "The threshold, step by step", ko: "단계별 생성 기준값" }, answer: steps },
  { id: "advice", title: { en: "What to fix first", ko: "먼저 고칠 것" }, answer: advice },
  {
    id: "forecast",
    title: { en: "Forecast and target", ko: "예측과 목표" },
    settings: [SETTINGS.target, SETTINGS.months],
    answer: forecast,
  },
  { id: "arrivals", title: { en: "Arrivals against guest count", ko: "손님 수에 따른 입장 손님" }, answer: arrivals },
  { id: "income", title: { en: "Income against fee", ko: "입장료에 따른 수입" }, answer: income },
  { id: "campaigns", title: { en: "Campaigns by cost", ko: "비용순 마케팅" }, answer: campaigns },
];
