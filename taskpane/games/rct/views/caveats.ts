import { parkRow } from "../../../../src/rct/formulas/park-reports";
import { hasUncertainStay, isOwnFigure, ratingAtDeadline } from "../../../../src/rct/formulas/scenario";
import { toDollars } from "../../../../src/rct/formulas/units";
import type { FilledForm } from "../../../contract";
import { shown } from "../../../number-formats";
import { PARK, PARKS_TABLE, SETTINGS } from "../fields";
import { isFilled } from "../ratings";
import type { Situation } from "../situation";
import { shownMoney } from "../steps";

/** What the verdict should not be read without: the one thing that matters most, if any. */
export function caveatOf(form: FilledForm, situation: Situation): string {
  return aboutSteps(form, situation) || aboutFee(form, situation) || aboutBlanks(form, situation);
}

function aboutSteps({ say, setting }: FilledForm, { plan, steps, bill }: Situation): string {
  if (bill().steps.some(({ objection }) => objection)) {
    return say(
      "That does not hold yet: the game will not offer a step that is marked.",
      "다만 표시된 단계는 게임에서 할 수 없어, 고치기 전에는 이 예측이 맞지 않습니다.",
    );
  }
  const rating = ratingAtDeadline(plan, steps, setting(SETTINGS.months));
  if (rating > plan.rating) {
    return say(`That holds only once the rating is ${rating}.`, `공원 등급이 ${rating}까지 올랐을 때의 이야기입니다.`);
  }
  if (plan.handymen > 0 || steps.some(({ what }) => what?.key === "handymen")) return "";
  return say("With no handymen, guests leave far sooner.", "미화원이 없어 손님이 훨씬 빨리 떠납니다.");
}

function aboutFee({ say }: FilledForm, { plan, rides, steps, unrated }: Situation): string {
  const [{ canPay, feeLimit }, fee] = [parkRow(plan, rides), toDollars(plan.fee)];
  if (canPay < 1 && !steps.some(({ kind }) => kind === "fee")) {
    const [share, price] = [shown(1 - canPay, "percent"), shownMoney(fee)];
    return canPay === 0
      ? say(
          `Nobody can pay the fee of ${price}: lower it.`,
          `입장료 ${price}을 낼 수 있는 손님이 없습니다. 입장료를 내리세요.`,
        )
      : say(`${share} of guests cannot pay the fee of ${price}.`, `손님의 ${share}는 입장료 ${price}을 내지 못합니다.`);
  }
  if (unrated === 0 || isOwnFigure(plan.feeLimit) || feeLimit === "" || fee <= feeLimit) return "";
  return say(
    "The fee counts as too high, because the marked rides count as worthless: type their ratings.",
    "표시된 놀이기구의 기구값을 0으로 보아 입장료가 한계를 넘습니다. 평가를 입력하세요.",
  );
}

function aboutBlanks({ say, typed, inputs }: FilledForm, { plan, rides }: Situation): string {
  const sentences = [
    parkRow(plan, rides).capacity === "" &&
      say(
        "With no rides listed, its capacity counts as unlimited.",
        "놀이기구 목록이 없어 수용량을 무제한으로 봅니다.",
      ),
    !isFilled(typed(PARKS_TABLE)[inputs.selected]!, PARK.stay) &&
      say(
        `Guests are taken to stay ${plan.stay} months, as in a usual park.`,
        `손님은 보통 공원처럼 ${plan.stay}개월 머문다고 봅니다.`,
      ),
    plan.stay < Infinity &&
      !hasUncertainStay(plan) &&
      say("That holds only if the stay is exactly right.", "체류 기간이 정확히 맞을 때의 이야기입니다."),
  ];
  return sentences.filter(Boolean).join(" ");
}
