import { CellError, pickColumns } from "../../../src/cells";
import { ADVICE_COLUMNS, adviceFor } from "../../../src/rct/formulas/advice";
import { CAMPAIGN_COLUMNS, campaignRows, parkRow, stepRows } from "../../../src/rct/formulas/park-reports";
import { chargesEntry, chargesRides, DRAWS, offeredCampaigns, type Park } from "../../../src/rct/formulas/scenario";
import { isRunning } from "../../../src/rct/formulas/steps";
import { orGap } from "../../answers/answer";
import type { Answer } from "../../contract/answer";
import type { FilledForm } from "../../contract/form";
import type { Inputs } from "../../contract/inputs";
import { readRecord } from "../../forms/filled-form";
import { shown, shownReport } from "../../number-formats";
import { recordsIn } from "../../state/inputs";
import type { View } from "../../contract/model";
import { arrivals, income } from "./curves";
import { PARKS_TABLE } from "./fields";
import { forecast, FORECAST_TITLE } from "./forecast-view";
import { cheapestWay, PLAN_TITLE } from "./plan-view";
import { ridePrices } from "./prices-view";
import { hasPark, situationOf } from "./situation";
import { offerOfSteps } from "./steps";

function steps(form: FilledForm): Answer {
  const { say } = form;
  const { plan, rides } = situationOf(form);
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
  const { inputs, language, say } = form;
  const { plan, rides, steps } = situationOf(form);
  const rows = adviceFor(plan, rides);
  const gain = rows.some(({ extraGuestsLater }) => extraGuestsLater !== undefined)
    ? "extraGuestsLater"
    : "extraGuestsPerMonth";
  const columns = pickColumns(ADVICE_COLUMNS, ["action", gain]);
  const done = { en: 'Added under "Your steps".', ko: '"내 단계"에 넣었습니다.' };
  const labels: Record<string, string> = {
    rating: say("Try the rating", "공원 등급 올려 보기"),
    capacity: say("Try the rides", "놀이기구 지어 보기"),
    fee: say("Try the fee", "입장료 내려 보기"),
    campaign: say("Try the campaign", "마케팅 해 보기"),
  };
  const hasSteps = steps.some((step) => !isRunning(plan, step));
  return {
    table: shownReport(language, columns, rows),
    // The advice is for the park as it is, so a second piece on top of the first would not gain what it says.
    actions: hasSteps
      ? undefined
      : rows.flatMap((row) => offerOfSteps(inputs, row.steps, labels[row.change.kind] ?? "", done)),
    footnote: say(
      "Each change is tried alone, on the park as it is now, without your steps.",
      "내 단계는 빼고, 지금의 공원에서 한 가지씩만 바꿔 본 결과입니다.",
    ),
  };
}

function campaigns(form: FilledForm): Answer {
  const { language, say } = form;
  const { plan, rides } = situationOf(form);
  const rows = campaignRows(plan, rides).filter(({ offered }) => offered);
  const columns = pickColumns(CAMPAIGN_COLUMNS, [
    "campaign",
    "guestsPerWeek",
    "costPerWeek",
    plan.fee > 0 && "netCostPerGuest",
  ]);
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
    footnote:
      plan.fee > 0
        ? say(
            "The net cost takes off what a guest pays at the gate. Below $0, he pays for himself.",
            "순비용은 손님이 내는 입장료를 뺀 값입니다. $0보다 작으면 오히려 남습니다.",
          )
        : undefined,
  };
}

/** For a view whose answer only some scenarios let the player act on. */
function onlyIf(isAllowed: (plan: Park) => boolean): (inputs: Inputs) => boolean {
  return (inputs) => {
    const record = recordsIn(inputs, PARKS_TABLE.key)[inputs.selected] ?? {};
    const plan = readRecord(PARKS_TABLE, record);
    return hasPark(inputs) && (plan instanceof CellError || isAllowed(plan));
  };
}

export const VIEWS: View[] = [
  { id: "plan", title: PLAN_TITLE, isSlow: true, when: hasPark, answer: cheapestWay },
  { id: "forecast", title: FORECAST_TITLE, when: hasPark, answer: forecast },
  { id: "advice", title: { en: "What to fix first", ko: "먼저 고칠 것" }, isSlow: true, when: hasPark, answer: advice },
  {
    id: "prices",
    title: { en: "Ride prices", ko: "놀이기구 탑승료" },
    when: onlyIf(chargesRides),
    answer: ridePrices,
  },
  { id: "steps", title: { en: "The threshold, step by step", ko: "단계별 생성 기준값" }, when: hasPark, answer: steps },
  {
    id: "arrivals",
    title: { en: "Arrivals against guest count", ko: "손님 수에 따른 입장 손님" },
    when: hasPark,
    answer: arrivals,
  },
  {
    id: "income",
    title: { en: "Income against fee", ko: "입장료에 따른 수입" },
    when: onlyIf(chargesEntry),
    answer: income,
  },
  {
    id: "campaigns",
    title: { en: "Campaigns by cost", ko: "비용순 마케팅" },
    when: onlyIf((plan) => offeredCampaigns(plan).length > 0),
    answer: campaigns,
  },
];
