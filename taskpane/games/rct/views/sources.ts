import { pickColumns } from "../../../../src/cells";
import { CAMPAIGN_COLUMNS, campaignRows, parkRow, stepRows } from "../../../../src/rct/formulas/park-reports";
import { DRAWS } from "../../../../src/rct/formulas/scenario";
import { orGap } from "../../../answers/answer";
import type { Answer, Bar, FilledForm } from "../../../contract";
import { shown, shownReport } from "../../../number-formats";
import { situationOf } from "../situation";

export const THRESHOLD_TITLE = { en: "The threshold, step by step", ko: "단계별 생성 기준값" };
export const CAMPAIGNS_TITLE = { en: "Campaigns by cost", ko: "비용순 마케팅" };

/** The rating's figure, and each later step that changes it. */
export function thresholdSteps(form: FilledForm): Answer {
  const { say } = form;
  const { plan, rides } = situationOf(form);
  const park = parkRow(plan, rides);
  const rows = stepRows([plan], rides)
    .map(({ step, thresholds: [value = 0] }) => ({ step, value }))
    .filter(({ value }, index, all) => value !== all[index - 1]?.value);
  const bars = rows.map(({ value }, index): Bar => {
    const before = rows[index - 1];
    return { value, color: !before ? "neutral" : value < before.value ? "bad" : "good" };
  });
  const name = say("Threshold", "생성 기준값");
  // A trickle must not be rounded to nobody.
  const guests = shown(Number(park.guestsPerMonth.toPrecision(park.guestsPerMonth < 10 ? 2 : 3)));
  const unlimited = say("unlimited", "무제한");
  // Rides without ratings have a fee limit, but nothing tells what it is.
  const missing = rides ? say("unknown", "알 수 없음") : unlimited;
  const [capacity, limit] = [shown(park.capacity) || unlimited, shown(park.feeLimit, "money") || missing];
  return {
    charts: [
      {
        kind: "bars",
        title: THRESHOLD_TITLE[form.language],
        categories: rows.map(({ step }) => step[form.language]),
        axis: { title: name, format: "whole", min: 0 },
        series: [{ name, bars }],
      },
    ],
    sentence: say(
      `Capacity is ${capacity} and the fee limit ${limit}. Each frame sends a guest with a chance of ${shown(park.threshold)} in ${shown(DRAWS)}. In all, ${guests} get in each month.`,
      `수용량은 ${capacity}, 입장료 한계는 ${limit}입니다. 프레임마다 ${shown(DRAWS)}분의 ${shown(park.threshold)} 확률로 손님이 생기고, 한 달에 모두 ${guests}명이 들어옵니다.`,
    ),
  };
}

export function campaigns(form: FilledForm): Answer {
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
  const cheapest = rows[0]?.campaign[language];
  return {
    sentence:
      cheapest &&
      say(
        `"${cheapest}" costs the least for each guest that it brings.`,
        `손님 한 명당 비용은 "${cheapest}" 쪽이 가장 적습니다.`,
      ),
    charts: [
      {
        kind: "bars",
        title: CAMPAIGNS_TITLE[language],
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
