// What brings guests to the gate today: the threshold, the fee and the campaigns.

import { pickColumns } from "../../../../src/cells";
import {
  bestFeeOf,
  CAMPAIGN_COLUMNS,
  campaignRows,
  parkRow,
  stepRows,
} from "../../../../src/rct/formulas/park-reports";
import { DRAWS, MAX_FEE } from "../../../../src/rct/formulas/scenario";
import { toDollars, toSteps } from "../../../../src/rct/formulas/units";
import { barChart, orGap, ordered, stepsTo } from "../../../charts/chart";
import type { Answer, Axis, Bar, Point, Series } from "../../../contract";
import { shown, shownReport } from "../../../number-formats";
import type { Situation } from "../situation";

export const TITLES = {
  threshold: { en: "The threshold, step by step", ko: "단계별 생성 기준값" },
  income: { en: "Income against fee", ko: "입장료에 따른 수입" },
  campaigns: { en: "Campaigns by cost", ko: "비용순 마케팅" },
};

/** The rating's figure, and each later step that changes it. */
export function thresholdSteps({ language, say, plan, rides }: Situation): Answer {
  const park = parkRow(plan, rides);
  const bars = stepRows([plan], rides).flatMap(({ step, thresholds: [value = 0] }, index, all): [string, Bar][] => {
    const before = all[index - 1]?.thresholds[0];
    const color = before === undefined ? "neutral" : value < before ? "bad" : "good";
    return value === before ? [] : [[step[language], { value, color }]];
  });
  // A trickle must not be rounded to nobody.
  const guests = shown(Number(park.guestsPerMonth.toPrecision(park.guestsPerMonth < 10 ? 2 : 3)));
  const unlimited = say("unlimited", "무제한");
  // Rides without ratings have a fee limit, but nothing tells what it is.
  const missing = rides ? say("unknown", "알 수 없음") : unlimited;
  const [capacity, limit] = [shown(park.capacity) || unlimited, shown(park.feeLimit, "money") || missing];
  return {
    charts: [barChart(TITLES.threshold[language], { title: say("Threshold", "생성 기준값"), format: "whole" }, bars)],
    sentence: say(
      `Capacity is ${capacity} and the fee limit ${limit}. Each frame sends a guest with a chance of ${shown(park.threshold)} in ${shown(DRAWS)}. In all, ${guests} get in each month.`,
      `수용량은 ${capacity}, 입장료 한계는 ${limit}입니다. 프레임마다 ${shown(DRAWS)}분의 ${shown(park.threshold)} 확률로 손님이 생기고, 한 달에 모두 ${guests}명이 들어옵니다.`,
    ),
  };
}

export function income(situation: Situation): Answer {
  const { language, say, plan, rides } = situation;
  const park = parkRow(plan, rides);
  const best = plan.guestCash < Infinity ? bestFeeOf(plan, rides) : undefined;
  // Far enough to show the income falling away.
  const reach = best === undefined ? park.feeLimit || 0 : toDollars(plan.guestCash);
  const end = 1.15 * Math.max(toDollars(plan.fee), 2 * reach, 50);
  const fees = [...stepsTo(end, 60), best ?? 0].map((fee) => Math.min(toSteps(fee), MAX_FEE));
  const x: Axis = { title: say("Fee", "입장료"), format: "money" };
  const y: Axis = { title: say("Fee income per month", "월간 입장료 수입"), format: "money", min: 0 };
  const curve = incomeCurve(situation, ordered([...fees, plan.fee], 0, Infinity));
  const series: Series[] = [
    { name: y.title, color: 0, points: curve, isUnlisted: true },
    { name: say("Now", "현재"), color: 1, style: "dots", points: [[toDollars(plan.fee), park.incomePerMonth]] },
  ];
  const points = curve.filter(([fee]) => fee === best);
  if (best) series.push({ name: say("Best fee", "최적 입장료"), color: "good", style: "dots", points });
  const fee = shown(best, "money");
  const found = best
    ? say(`The best fee for the park's own guests is ${fee}.`, `마케팅을 뺀 손님만 보면 최적 입장료는 ${fee}입니다.`)
    : say(
        "No fee is best: the park draws no paying guests of its own.",
        "스스로 오는 손님이 없어 최적 입장료도 없습니다.",
      );
  const unknown = say("Fill in guest cash to find the best fee.", "손님 소지금을 입력하면 최적 입장료를 찾습니다.");
  return {
    sentence: best === undefined ? unknown : found,
    charts: [{ kind: "lines", title: TITLES.income[language], x, y, series }],
  };
}

/** The income at each of these fees, in the game's steps, with both sides of each cliff so that it is drawn upright. */
function incomeCurve({ plan, rides }: Situation, fees: number[]): Point[] {
  const guestsAt = (fee: number): number => parkRow({ ...plan, fee }, rides).guestsPerMonth;
  function cliffs(from: number, to: number): number[] {
    if (guestsAt(from) === guestsAt(to)) return [];
    const middle = Math.floor((from + to) / 2);
    return middle === from ? [from, to] : [...cliffs(from, middle), ...cliffs(middle, to)];
  }
  const all = fees.flatMap((fee, index) => [fee, ...cliffs(fees[index - 1] ?? fee, fee)]);
  return ordered(all, 0, Infinity).map((fee) => [toDollars(fee), parkRow({ ...plan, fee }, rides).incomePerMonth]);
}

export function campaigns({ language, say, plan, rides }: Situation): Answer {
  const rows = campaignRows(plan, rides).filter(({ offered }) => offered);
  const netCost = plan.fee > 0 && "netCostPerGuest";
  const columns = pickColumns(CAMPAIGN_COLUMNS, ["campaign", "guestsPerWeek", "costPerWeek", netCost]);
  const bars = rows.map((row): [string, Bar] => [row.campaign[language], { value: orGap(row.costPerGuest), color: 0 }]);
  const best = rows[0]?.campaign[language];
  const footnote = say(
    "The net cost takes off what a guest pays at the gate. Below $0, he pays for himself.",
    "순비용은 손님이 내는 입장료를 뺀 값입니다. $0보다 작으면 오히려 남습니다.",
  );
  return {
    sentence: best && say(`"${best}" costs the least for each guest.`, `손님당 비용은 "${best}" 쪽이 가장 적습니다.`),
    charts: [
      barChart(TITLES.campaigns[language], { title: say("Cost per guest", "손님당 비용"), format: "money" }, bars),
    ],
    table: shownReport(language, columns, rows),
    footnote: netCost ? footnote : undefined,
  };
}
