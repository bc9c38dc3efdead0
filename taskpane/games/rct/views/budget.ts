import { parkRow } from "../../../../src/rct/formulas/park-reports";
import { MONTHS_AHEAD } from "../../../../src/rct/formulas/scenario";
import { type Bill, billOf } from "../../../../src/rct/formulas/steps";
import type { Answer } from "../../../contract";
import { SETTINGS } from "../fields";
import type { Situation } from "../situation";
import { paragraph, shownCost, shownMoney } from "../words";

/** What is due now against the cash, and the dearest month against the gate's income. */
export function budget(situation: Situation): Answer {
  const { say, plan, rides } = situation;
  const { bill, subject, gateGivenUp = 0 } = billToPay(situation);
  const tracks = bill.isFromPrice && say("Keep money back for the tracks.", "트랙을 지을 돈은 따로 남겨 두세요.");
  if (bill.total === 0) return { sentence: tracks || say("There is nothing to pay.", "드는 비용이 없습니다.") };

  const [now, monthly] = [Math.ceil(bill.dueNow), Math.ceil(bill.mostInAMonth)];
  const [cash, gate] = [Math.floor(plan.cash), Math.floor(parkRow(plan, rides).incomePerMonth)];
  function affordability(): string {
    if (bill.total <= cash) return say("Yes: your cash covers all of it.", "예. 보유 현금으로 모두 낼 수 있습니다.");
    if (now > 0 && cash === 0) return say("Type your cash to find out.", "보유 현금을 입력하면 알 수 있습니다.");
    const [lack, rest] = [shownMoney(now - cash), shownMoney(monthly - gate)];
    if (now > Math.max(0, cash)) {
      return say(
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
    return say(
      `You can start. Your cash, rides and shops must then find up to ${rest} a month.`,
      `시작은 할 수 있습니다. 그 뒤로는 한 달에 최대 ${rest}을 현금이나 놀이기구와 상점 수입으로 채워야 합니다.`,
    );
  }

  const [total, lost] = [shownCost(bill.total, bill.isFromPrice), shownMoney(Math.round(gateGivenUp))];
  const sum = say(`In all, ${subject} would cost ${total}.`, `${subject}의 비용은 모두 ${total}입니다.`);
  const givenUp = say(
    `Guests who get in for less than today's fee also leave about ${lost} less at the gate.`,
    `지금의 입장료보다 싸게 들어오는 손님 때문에 입장료 수입도 약 ${lost} 줄어듭니다.`,
  );
  const today = say("Now, against your cash", "지금 낼 돈과 보유 현금");
  const dearest = say("The dearest month, against gate income", "가장 많이 드는 달과 월 입장료 수입");
  return {
    sentence: paragraph(affordability(), sum, tracks),
    table: [
      ["", say("To pay", "낼 돈"), say("You have", "가진 돈")],
      [today, shownMoney(now), plan.cash === 0 ? "–" : shownMoney(cash)],
      [dearest, shownMoney(monthly), shownMoney(gate)],
    ],
    notes: gateGivenUp >= 1 ? [givenUp] : [],
  };
}

/** Of the steps that "Do this now" lists, or of the player's own where it lists only advice. */
function billToPay(situation: Situation): { bill: Bill; subject: string; gateGivenUp?: number } {
  const { say, setting, plan, rides } = situation;
  if (setting(SETTINGS.target) > 0) return { ...situation.cheapest(), subject: say("these steps", "이 단계들") };
  if (situation.hasOwnSteps) return { bill: situation.bill(), subject: say("your steps", "내 단계") };
  const steps = situation.advice().flatMap((row) => row.steps);
  const subject = say(`${MONTHS_AHEAD} months of every change above`, `위의 조치를 ${MONTHS_AHEAD}개월 동안 다 할 때`);
  return { bill: billOf(plan, rides, steps, MONTHS_AHEAD), subject };
}
