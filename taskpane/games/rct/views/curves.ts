import { bestFeeOf, parkRow, type ParkRow } from "../../../../src/rct/formulas/park-reports";
import { toDollars, toSteps } from "../../../../src/rct/formulas/units";
import { HARD_STOP_MARGIN, MAX_FEE } from "../../../../src/rct/formulas/scenario";
import { ordered, stepsTo } from "../../../charts/chart";
import type { Answer } from "../../../contract/answer";
import type { Axis, Point, Series } from "../../../contract/chart";
import type { FilledForm } from "../../../contract/form";
import { shown } from "../../../number-formats";
import { situationOf } from "../situation";

export const ARRIVALS_TITLE = { en: "Arrivals against guest count", ko: "손님 수에 따른 입장 손님" };
export const INCOME_TITLE = { en: "Income against fee", ko: "입장료에 따른 수입" };

/** One of RCT.PARK's figures as the plan's guests or fee vary, with a dot where it is now. */
function curve(
  form: FilledForm,
  varied: "guests" | "fee",
  steps: number[],
  figure: "guestsPerMonth" | "incomePerMonth",
  name: string,
): Series[] {
  const { plan, rides } = situationOf(form);
  const rowAt = (step: number): ParkRow => parkRow({ ...plan, [varied]: step }, rides);
  const pointAt = (step: number): Point => [varied === "fee" ? toDollars(step) : step, rowAt(step)[figure]];
  // Both sides of each cliff, so that it is drawn upright.
  function cliffs(from: number, to: number): number[] {
    if (rowAt(from).guestsPerMonth === rowAt(to).guestsPerMonth) return [];
    const middle = Math.floor((from + to) / 2);
    return middle === from ? [from, to] : [...cliffs(from, middle), ...cliffs(middle, to)];
  }
  const given = ordered([...steps, plan[varied]], 0, Infinity);
  const all = given.flatMap((step, index) => [step, ...cliffs(given[index - 1] ?? step, step)]);
  return [
    { name, color: 0, points: ordered(all, 0, Infinity).map(pointAt), isUnlisted: true },
    { name: form.say("Now", "현재"), color: 1, style: "dots", points: [pointAt(plan[varied])] },
  ];
}

export function arrivals(form: FilledForm): Answer {
  const { say } = form;
  const { plan, rides } = situationOf(form);
  const { capacity, guestsPerMonth } = parkRow(plan, rides);
  const end = 1.25 * Math.max((capacity || 0) + HARD_STOP_MARGIN, plan.guests);
  const x: Axis = { title: say("Guests in the park", "공원 안의 손님"), format: "whole" };
  const y: Axis = { title: say("Guests per month", "월간 입장 손님"), format: "tenths", min: 0 };
  const series = curve(form, "guests", stepsTo(end, 80, 1), "guestsPerMonth", y.title);
  // A trickle must not be rounded to nobody.
  const guests = shown(Number(guestsPerMonth.toPrecision(guestsPerMonth < 10 ? 2 : 3)));
  return {
    sentence: say(
      `The park gets ${guests} new guests a month now.`,
      `지금은 한 달에 손님 ${guests}명이 새로 들어옵니다.`,
    ),
    charts: [{ kind: "lines", title: ARRIVALS_TITLE[form.language], x, y, series }],
  };
}

export function income(form: FilledForm): Answer {
  const { say } = form;
  const { plan, rides } = situationOf(form);
  const park = parkRow(plan, rides);
  const best = plan.guestCash < Infinity ? bestFeeOf(plan, rides) : undefined;
  // Far enough to show the income falling away.
  const reach = best === undefined ? park.feeLimit || 0 : toDollars(plan.guestCash);
  const end = 1.15 * Math.max(toDollars(plan.fee), 2 * reach, 50);
  const fees = [...stepsTo(end, 60), best ?? 0].map((fee) => Math.min(toSteps(fee), MAX_FEE));
  const x: Axis = { title: say("Fee", "입장료"), format: "money" };
  const y: Axis = { title: say("Fee income per month", "월간 입장료 수입"), format: "money", min: 0 };
  const series = curve(form, "fee", fees, "incomePerMonth", y.title);
  const points = series[0]?.points.filter(([fee]) => fee === best) ?? [];
  if (best) series.push({ name: say("Best fee", "최적 입장료"), color: "good", style: "dots", points });
  return {
    charts: [{ kind: "lines", title: INCOME_TITLE[form.language], x, y, series }],
    sentence: feeSentence(form, best),
    footnote:
      best !== undefined && park.campaignThreshold > 0
        ? say(
            "The best fee counts the park's own guests. The line adds those whom campaigns bring.",
            "최적 입장료는 마케팅을 뺀 손님만 봅니다. 선에는 마케팅으로 오는 손님도 들어 있습니다.",
          )
        : undefined,
  };
}

function feeSentence({ say }: FilledForm, best: number | undefined): string {
  if (best === undefined) {
    return say(
      "Fill in guest cash to find the best fee. Without it, everyone can pay any fee.",
      "손님 소지금을 입력하면 최적 입장료를 찾습니다. 비워 두면 누구나 얼마든지 낼 수 있다고 봅니다.",
    );
  }
  if (best === 0) {
    return say(
      "No fee is best: as it stands, the park draws no paying guests of its own.",
      "지금은 마케팅 없이 입장료를 내고 들어오는 손님이 없어 최적 입장료도 없습니다.",
    );
  }
  const fee = shown(best, "money");
  return say(`The best fee is ${fee}.`, `최적 입장료는 ${fee}입니다.`);
}
