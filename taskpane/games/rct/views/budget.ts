import { parkRow } from "../../../../src/rct/formulas/park-reports";
import { MONTHS_AHEAD } from "../../../../src/rct/formulas/scenario";
import { type Bill, billOf } from "../../../../src/rct/formulas/steps";
import type { Answer, FilledForm } from "../../../contract";
import { SETTINGS } from "../fields";
import { hasOwnSteps, type Situation, situationOf } from "../situation";
import { shownCost, shownMoney } from "../steps";

/** What is due now against the cash, and the dearest month against the gate's income. */
export function budget(form: FilledForm): Answer {
  const { say } = form;
  const situation = situationOf(form);
  const { plan, rides } = situation;
  const { bill, subject, gateGivenUp } = billToPay(form, situation);
  const tracks = say(
    "Keep money back for the tracks, whose full cost is unknown.",
    "트랙 건설비는 다 알 수 없으니 돈을 따로 남겨 두세요.",
  );
  if (bill.total === 0)
    return { sentence: bill.isFromPrice ? tracks : say("There is nothing to pay.", "드는 비용이 없습니다.") };

  const [now, monthly] = [Math.ceil(bill.dueNow), Math.ceil(bill.mostInAMonth)];
  const [cash, gate] = [Math.floor(plan.cash), Math.floor(parkRow(plan, rides).incomePerMonth)];
  const total = shownCost(bill.total, bill.isFromPrice);
  const sum = say(`In all, ${subject} would cost ${total}.`, `${subject}의 비용은 모두 ${total}입니다.`);
  const lost = shownMoney(Math.round(gateGivenUp));
  const givenUp = say(
    `Guests who get in for less than today's fee also leave about ${lost} less at the gate.`,
    `지금의 입장료보다 싸게 들어오는 손님 때문에 입장료 수입도 약 ${lost} 줄어듭니다.`,
  );
  return {
    sentence: `${affordability(form, { now, monthly, total: bill.total, cash, gate })} ${sum}${bill.isFromPrice ? ` ${tracks}` : ""}`,
    table: [
      ["", say("To pay", "낼 돈"), say("You have", "가진 돈")],
      [
        say("Now, against your cash", "지금 낼 돈과 보유 현금"),
        shownMoney(now),
        plan.cash === 0 ? "–" : shownMoney(cash),
      ],
      [
        say("The dearest month, against gate income", "가장 많이 드는 달과 월 입장료 수입"),
        shownMoney(monthly),
        shownMoney(gate),
      ],
    ],
    notes: gateGivenUp >= 1 ? [givenUp] : undefined,
  };
}

/** Of the steps that "Do this now" lists, or of the player's own where it lists only advice. */
function billToPay(form: FilledForm, situation: Situation): { bill: Bill; subject: string; gateGivenUp: number } {
  const { say } = form;
  if (form.setting(SETTINGS.target) > 0) return { ...situation.cheapest(), subject: say("these steps", "이 단계들") };
  if (hasOwnSteps(situation)) return { bill: situation.bill(), subject: say("your steps", "내 단계"), gateGivenUp: 0 };
  const steps = situation.advice().flatMap((row) => row.steps);
  const subject = say(`${MONTHS_AHEAD} months of every change above`, `위의 조치를 ${MONTHS_AHEAD}개월 동안 다 할 때`);
  return { bill: billOf(situation.plan, situation.rides, steps, MONTHS_AHEAD), subject, gateGivenUp: 0 };
}

function affordability(
  { say }: FilledForm,
  { now, monthly, total, cash, gate }: Record<"now" | "monthly" | "total" | "cash" | "gate", number>,
): string {
  if (total <= cash) return say("Yes: your cash covers all of it.", "예. 보유 현금으로 모두 낼 수 있습니다.");
  if (now > Math.max(0, cash)) {
    const lack = shownMoney(now - cash);
    return cash === 0
      ? say(
          "Type your cash to see whether it covers what is due now.",
          "보유 현금을 입력하면 지금 낼 돈과 비교해 드립니다.",
        )
      : say(
          `Not yet: you must earn or borrow ${lack} for today's steps.`,
          `아직입니다. 오늘 할 일에만 ${lack}을 더 벌거나 빌려야 합니다.`,
        );
  }
  if (monthly <= gate) {
    return say(
      "Yes: you can pay what is due now, and the gate takes more than any month costs.",
      "예. 지금 낼 돈은 있고, 가장 많이 드는 달의 비용도 입장료 수입보다 적습니다.",
    );
  }
  const rest = shownMoney(monthly - gate);
  return say(
    `You can start. Your cash, rides and shops must then find up to ${rest} a month.`,
    `시작은 할 수 있습니다. 그 뒤로는 한 달에 최대 ${rest}을 현금이나 놀이기구와 상점 수입으로 채워야 합니다.`,
  );
}
