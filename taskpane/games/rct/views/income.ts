import { bestFeeOf, parkRow, type ParkRow } from "../../../../src/rct/formulas/park-reports";
import { toDollars, toSteps } from "../../../../src/rct/formulas/units";
import { MAX_FEE } from "../../../../src/rct/formulas/scenario";
import { ordered, stepsTo } from "../../../charts/chart";
import type { Answer, Axis, FilledForm, Point, Series } from "../../../contract";
import { shown } from "../../../number-formats";
import { type Situation, situationOf } from "../situation";

export const INCOME_TITLE = { en: "Income against fee", ko: "입장료에 따른 수입" };

/** The income at each of these fees, in the game's steps, with both sides of each cliff so that it is drawn upright. */
function incomeCurve({ plan, rides }: Situation, fees: number[]): Point[] {
  const rowAt = (fee: number): ParkRow => parkRow({ ...plan, fee }, rides);
  function cliffs(from: number, to: number): number[] {
    if (rowAt(from).guestsPerMonth === rowAt(to).guestsPerMonth) return [];
    const middle = Math.floor((from + to) / 2);
    return middle === from ? [from, to] : [...cliffs(from, middle), ...cliffs(middle, to)];
  }
  const given = ordered(fees, 0, Infinity);
  const all = given.flatMap((fee, index) => [fee, ...cliffs(given[index - 1] ?? fee, fee)]);
  return ordered(all, 0, Infinity).map((fee) => [toDollars(fee), rowAt(fee).incomePerMonth]);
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
  const curve = incomeCurve(situationOf(form), [...fees, plan.fee]);
  const series: Series[] = [
    { name: y.title, color: 0, points: curve, isUnlisted: true },
    { name: say("Now", "현재"), color: 1, style: "dots", points: [[toDollars(plan.fee), park.incomePerMonth]] },
  ];
  const points = curve.filter(([fee]) => fee === best);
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
