import { badInput } from "../../../../src/cells";
import { limitsOf, parkRow } from "../../../../src/rct/formulas/park-reports";
import { knowsFeeLimit } from "../../../../src/rct/formulas/rides-table";
import { isOwnFigure, ratingAtDeadline } from "../../../../src/rct/formulas/scenario";
import { toDollars } from "../../../../src/rct/formulas/units";
import type { FilledForm } from "../../../contract";
import { described } from "../../../forms/typed";
import { shown } from "../../../number-formats";
import { shownMonths } from "../dates";
import { isFilled, PARK, PARKS_TABLE, RIDES_TABLE, SETTINGS } from "../fields";
import { objectiveOf } from "../objective";
import { recordsOfPlan } from "../ownership";
import { hasPark, lacksRatings, type Situation, situationOf } from "../situation";
import { paragraph, roughChance, roughOutcome, shownMoney } from "../words";

const TOSS_UP = { from: 0.35, to: 0.65 };

/** By the least chance that earns each. */
const VERDICTS = [
  { from: 0.9, en: "is on course to win", ko: "목표를 무난히 달성하겠습니다" },
  { from: TOSS_UP.to, en: "will probably win", ko: "목표를 달성할 것 같습니다" },
  { from: TOSS_UP.from, en: "could win or lose", ko: "달성 여부가 반반입니다" },
  { from: 0.1, en: "will probably lose", ko: "목표에 못 미칠 것 같습니다" },
  { from: 0, en: "is on course to lose", ko: "이대로는 목표에 못 미칩니다" },
];

const NO_PARK = badInput({
  en: "Open a saved game, or begin by typing the park's rating.",
  ko: "저장 파일을 열거나 공원 등급부터 입력하세요.",
});

/** Will the park meet its objective? Then the one caveat that matters most, if there is any. */
export function verdict(form: FilledForm): string {
  if (!hasPark(form.inputs)) throw NO_PARK;
  const situation = situationOf(form);
  const { plan, rides, say } = situation;
  if (plan.fee > 0 && !knowsFeeLimit(plan, rides)) {
    const capacity = shown(limitsOf(plan, rides).capacity);
    return say(
      `${plan.name} has a capacity of ${capacity}. Its fee limit is unknown, so type the ratings of the marked rides.`,
      `${plan.name}의 수용량은 ${capacity}입니다. 입장료 한계는 알 수 없으니 표시된 놀이기구의 평가를 입력하세요.`,
    );
  }
  const name = plan.name + (situation.hasOwnSteps ? say(", with your steps,", "(내 단계 포함)") : "");
  const answer = form.setting(SETTINGS.target) > 0 ? withTarget(situation, name) : withoutTarget(situation, name);
  return paragraph(answer, aboutSteps(situation) || aboutFee(situation) || aboutBlanks(situation));
}

export function deciders(form: FilledForm): string[] {
  const { plan, rides } = situationOf(form);
  const figures = { ...plan, ...limitsOf(plan, rides) };
  return (["guests", "rating", "capacity", "stay"] as const)
    .filter((key) => Number.isFinite(figures[key]))
    .map((key) => described(PARK[key].field, String(figures[key]), form.language));
}

function withoutTarget(situation: Situation, name: string): string {
  const [{ end }, objective] = [situation.outlook(), objectiveOf(situation)];
  const guests = roughOutcome(end, situation.say);
  const forecast = situation.say(
    `In ${shownMonths(end.month)} ${name} should have ${guests}.`,
    `${name}: ${end.month}개월 뒤 손님은 ${guests}으로 예상됩니다.`,
  );
  return objective?.isOfAnotherKind
    ? paragraph(objective.sentence, forecast)
    : paragraph(forecast, objective?.sentence);
}

function withTarget(situation: Situation, name: string): string {
  const { language, say, plan, steps } = situation;
  const [{ end, chance = 0 }, objective] = [situation.outlook(), objectiveOf(situation)];
  const [target, months] = [situation.setting(SETTINGS.target), end.month];
  const [odds, guests] = [roughChance(chance, say), roughOutcome(end, say)];
  const rating = ratingAtDeadline(plan, steps, months);
  const isRatedEnough = rating >= plan.minRating;
  const outcome = isRatedEnough
    ? VERDICTS.find(({ from }) => chance >= from)![language] + say(`: the chance is ${odds}`, `(확률 ${odds})`)
    : say(`will lose as it stands: its rating is only ${rating}`, `공원 등급이 ${rating}뿐이라 이대로는 실패합니다`);
  const isOwnTarget = objective?.isTheTarget === false;
  const isOpenEnded = objective?.isTheTarget && !objective.hasDeadline;
  // A target of one's own wins no scenario, and too few guests lose none that has no deadline.
  const isFinal = !isOwnTarget && !(isOpenEnded && isRatedEnough);
  const worded = isFinal ? outcome : outcome.replace("win", "succeed").replace("lose", "fall short");
  const [count, least] = [shown(target), plan.minRating];
  const inTime = say(`${count} guests in ${shownMonths(months)}`, `${months}개월 뒤 손님 ${count}명`);
  const goal = isOpenEnded
    ? say(
        `${count} guests, always with a rating of ${least}`,
        `공원 등급 ${least} 이상을 계속 지키면서 손님 ${count}명`,
      )
    : (objective?.isTheTarget ? objective.words : inTime) +
      (least > 0 ? say(`, with a rating of ${least}`, `, 공원 등급 ${least} 이상`) : "");
  // A mean on the other side of the target from the verdict would read as a contradiction.
  const lopsidedness =
    end.expected >= target
      ? chance < TOSS_UP.from && say("A few very good outcomes lift that average.", "일부 행운이 평균을 끌어올립니다.")
      : chance >= TOSS_UP.to && say("A few very bad outcomes lower that average.", "일부 불운이 평균을 끌어내립니다.");
  return paragraph(
    say(`${name} ${worded}.`, `${name}: ${worded}.`),
    say(`${isOwnTarget ? "Your target is" : "It needs"} ${goal}.`, `목표는 ${goal}입니다.`),
    say(
      `Expect ${guests}${isOpenEnded ? ` in ${shownMonths(months)}; there is no deadline` : ""}.`,
      `${isOpenEnded ? `기한은 없으며, ${months}개월 뒤` : "그때"} 손님은 ${guests}으로 예상됩니다.`,
    ),
    isRatedEnough && lopsidedness,
    isOwnTarget && objective.sentence,
  );
}

function aboutSteps({ say, setting, plan, steps, bill }: Situation): string {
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

function aboutFee({ say, inputs, plan, rides, steps }: Situation): string {
  const [{ canPay, feeLimit }, fee] = [parkRow(plan, rides), toDollars(plan.fee)];
  if (canPay < 1 && !steps.some(({ kind }) => kind === "fee")) {
    const [share, price] = [shown(1 - canPay, "percent"), shownMoney(fee)];
    return canPay === 0
      ? say(`Nobody can pay the fee of ${price}: lower it.`, `아무도 입장료 ${price}을 내지 못하니 값을 내리세요.`)
      : say(`${share} of guests cannot pay the fee of ${price}.`, `손님의 ${share}는 입장료 ${price}을 내지 못합니다.`);
  }
  const isOverLimit = !isOwnFigure(plan.feeLimit) && feeLimit !== "" && fee > feeLimit;
  if (!isOverLimit || !recordsOfPlan(inputs, RIDES_TABLE, inputs.selected).some(lacksRatings)) return "";
  return say(
    "The fee counts as too high, because the marked rides count as worthless: type their ratings.",
    "표시된 놀이기구의 기구값을 0으로 보아 입장료가 한계를 넘습니다. 평가를 입력하세요.",
  );
}

function aboutBlanks({ say, typed, inputs, plan, rides }: Situation): string {
  return paragraph(
    limitsOf(plan, rides).capacity === "" &&
      say("With no rides listed, its capacity counts as unlimited.", "놀이기구가 없어 수용량을 무제한으로 봅니다."),
    !isFilled(typed(PARKS_TABLE)[inputs.selected]!, PARK.stay) &&
      say(
        `Guests are taken to stay ${plan.stay} months, as is usual.`,
        `손님은 보통 ${plan.stay}개월 머문다고 봅니다.`,
      ),
  );
}
