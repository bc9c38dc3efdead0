import { badInput } from "../../../src/cells";
import { limitsOf, parkRow, type ParkRow } from "../../../src/rct/formulas/park-reports";
import { knowsFeeLimit } from "../../../src/rct/formulas/rides-table";
import { isRunning } from "../../../src/rct/formulas/steps";
import { toDollars } from "../../../src/rct/formulas/units";
import { hasUncertainStay, isOwnFigure, ratingAtDeadline } from "../../../src/rct/formulas/scenario";
import type { FilledForm } from "../../contract/form";
import { shown } from "../../number-formats";
import { shownMonths } from "./dates";
import { SETTINGS } from "./fields";
import { outlookOf, roughChance, roughGuests, roughRange } from "./outlook";
import { hasPark, type Situation, situationOf } from "./situation";
import { shownMoney } from "./steps";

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

/** Will the park meet its objective? Then whatever that answer should not be read without. */
export function verdict(form: FilledForm): string {
  const { say } = form;
  if (!hasPark(form.inputs)) throw NO_PARK;
  const situation = situationOf(form);
  const { plan, rides } = situation;
  if (plan.fee > 0 && !knowsFeeLimit(plan, rides)) {
    const capacity = shown(limitsOf(plan, rides).capacity);
    return say(
      `${plan.name} has a capacity of ${capacity}. Its fee limit is unknown, so type the ratings of the marked rides.`,
      `${plan.name}의 수용량은 ${capacity}입니다. 입장료 한계는 알 수 없으니 표시된 놀이기구의 평가를 입력하세요.`,
    );
  }
  return `${forecastInWords(form, situation)} ${caveat(form, situation, parkRow(plan, rides))}`.trimEnd();
}

function forecastInWords(form: FilledForm, situation: Situation): string {
  const { say, language } = form;
  const { plan, steps } = situation;
  const { end, chance } = outlookOf(form, situation);
  const [guests, range, target] = [
    roughGuests(end.expected),
    roughRange(end, say),
    shown(form.setting(SETTINGS.target)),
  ];
  const name = steps.every((step) => isRunning(plan, step))
    ? plan.name
    : say(`${plan.name}, with your steps,`, `${plan.name}(내 단계 포함)`);
  if (chance === undefined) {
    return say(
      `${name} should have about ${guests} guests in ${shownMonths(end.month)} (likely ${range}).`,
      `${name}: ${end.month}개월 뒤 손님은 약 ${guests}명(${range}명)으로 예상됩니다.`,
    );
  }
  const expected = say(
    `Expect about ${guests} guests at the deadline (likely ${range}), against a target of ${target}.`,
    `기한에 손님은 약 ${guests}명(${range}명)으로 예상되며 목표는 ${target}명입니다.`,
  );
  const shortfall = ratingShortfall(form, situation);
  if (shortfall)
    return say(
      `${name} will lose as it stands. ${shortfall} ${expected}`,
      `${name}: 이대로는 실패합니다. ${shortfall} ${expected}`,
    );
  const [words, odds] = [VERDICTS.find(({ from }) => chance >= from)![language], roughChance(chance, say)];
  const outcome = say(`${name} ${words}: the chance is ${odds}.`, `${name}: ${words}(확률 ${odds}).`);
  return `${outcome} ${expected} ${lopsidedness(form, end.expected, chance)}`.trimEnd();
}

/** A mean on the other side of the target from the verdict would read as a contradiction. */
function lopsidedness(form: FilledForm, expected: number, chance: number): string {
  const reachesTarget = expected >= form.setting(SETTINGS.target);
  if (reachesTarget && chance < TOSS_UP.from) {
    return form.say("A few very good outcomes lift that average.", "아주 잘 풀리는 일부 경우가 평균을 끌어올립니다.");
  }
  if (reachesTarget || chance < TOSS_UP.to) return "";
  return form.say("A few very bad outcomes lower that average.", "아주 나쁜 일부 경우가 평균을 끌어내립니다.");
}

function ratingShortfall(form: FilledForm, { plan, steps }: Situation): string {
  const rating = ratingAtDeadline(plan, steps, form.setting(SETTINGS.months));
  if (form.setting(SETTINGS.target) === 0 || rating >= plan.minRating) return "";
  return form.say(
    `The objective needs a rating of ${plan.minRating}, and it has ${rating}.`,
    `목표에는 공원 등급 ${plan.minRating}이 필요한데 ${rating}입니다.`,
  );
}

/** The one that matters most. */
function caveat({ say }: FilledForm, { plan, steps, unrated }: Situation, now: ParkRow): string {
  const keepsFee = !steps.some(({ kind }) => kind === "fee");
  const fee = shownMoney(toDollars(plan.fee));
  if (keepsFee && now.canPay === 0) {
    return say(
      `Nobody can pay the fee of ${fee}: lower it.`,
      `입장료 ${fee}을 낼 수 있는 손님이 없습니다. 입장료를 내리세요.`,
    );
  }
  if (keepsFee && now.canPay < 1) {
    const share = shown(1 - now.canPay, "percent");
    return say(`${share} of guests cannot pay the fee of ${fee}.`, `손님의 ${share}는 입장료 ${fee}을 내지 못합니다.`);
  }
  if (unrated > 0 && !isOwnFigure(plan.feeLimit) && now.feeLimit !== "" && toDollars(plan.fee) > now.feeLimit) {
    return say(
      "The fee counts as too high, because the marked rides count as worthless: type their ratings.",
      "표시된 놀이기구의 기구값을 0으로 보아 입장료가 한계를 넘습니다. 평가를 입력하세요.",
    );
  }
  if (now.capacity === "") {
    return say(
      "With no rides listed, its capacity counts as unlimited.",
      "놀이기구 목록이 없어 수용량을 무제한으로 봅니다.",
    );
  }
  if (hasUncertainStay(plan)) return "";
  return say("That holds only if the stay is exactly right.", "체류 기간이 정확히 맞을 때의 이야기입니다.");
}
