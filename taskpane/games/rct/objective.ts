import { type Field, Vocabulary, type Wording } from "../../../src/cells";
import { MONTHS_PER_YEAR, WEEKS_PER_MONTH } from "../../../src/rct/formulas/scenario";
import type { Goal, GoalKind } from "../../../src/rct/saves";
import type { FilledForm, FormRecord } from "../../contract";
import { formFields } from "../../forms/typed";
import { shown } from "../../number-formats";
import { changed, textOf } from "../../state/inputs";
import { monthsNow } from "./dates";
import { SETTINGS } from "./fields";
import { paragraph, shownMoney } from "./words";

/** The objective of the saved game that was opened. */
export interface Objective {
  words: string;
  /** It can still be won, and counts something other than guests. */
  isOfAnotherKind: boolean;
  /** The form's target and months are the objective's own. */
  isTheTarget: boolean;
  hasDeadline: boolean;
  /** For a verdict that is about something else: it names the objective, and any progress. */
  sentence: string;
}

const byYear = (year: number): Wording => ({ en: `by the end of October, year ${year}`, ko: `${year}년 10월 말까지` });

const WORDS: Record<Exclude<GoalKind, "none">, (amount: number, deadline: Wording) => Wording> = {
  guestsByYear: (guests, { en, ko }) => ({ en: `${shown(guests)} guests ${en}`, ko: `${ko} 손님 ${shown(guests)}명` }),
  valueByYear: (value, { en, ko }) => ({
    en: `a park value of ${shownMoney(value)} ${en}`,
    ko: `${ko} 공원 가치 ${shownMoney(value)}`,
  }),
  haveFun: () => ({ en: "to have fun", ko: "자유롭게 즐기기" }),
  bestRide: () => ({ en: "to build the best ride that you can", ko: "최고의 놀이기구 짓기" }),
  tenCoasters: () => ({
    en: "10 different roller coasters, each with an excitement of at least 6.00",
    ko: "흥미도 6.00 이상인 서로 다른 롤러코스터 10개",
  }),
  guestsAndRating: (guests) => ({
    en: `${shown(guests)} guests, without ever letting the rating drop`,
    ko: `공원 등급을 계속 지키면서 손님 ${shown(guests)}명`,
  }),
  rideIncome: (income) => ({
    en: `${shownMoney(income)} from ride tickets in one month`,
    ko: `한 달 탑승료 수입 ${shownMoney(income)}`,
  }),
  tenLongCoasters: (metres) => ({
    en: `10 different roller coasters, each at least ${shown(metres)} m long with an excitement of at least 7.00`,
    ko: `길이 ${shown(metres)}m, 흥미도 7.00 이상인 서로 다른 롤러코스터 10개`,
  }),
  fiveCoasters: (excitement) => ({
    en: `to finish the 5 roller coasters, each with an excitement of at least ${excitement.toFixed(2)}`,
    ko: `짓다 만 롤러코스터 5개를 흥미도 ${excitement.toFixed(2)} 이상으로 완성하기`,
  }),
  loanAndValue: (value) => ({
    en: `to repay the loan and reach a park value of ${shownMoney(value)}`,
    ko: `대출을 갚고 공원 가치 ${shownMoney(value)} 만들기`,
  }),
  shopIncome: (income) => ({
    en: `${shownMoney(income)} of profit from food, drink and merchandise in one month`,
    ko: `한 달 음식, 음료, 기념품 수익 ${shownMoney(income)}`,
  }),
};

const KINDS = new Vocabulary(
  (Object.keys(WORDS) as (keyof typeof WORDS)[]).map((value) => ({ value, name: { en: value, ko: value } })),
);

const FIGURE = { kind: "number", label: { en: "objective", ko: "목표" } } as const satisfies Field;
const FIELDS = formFields({
  objective: { ...FIGURE, kind: "choice", choices: KINDS },
  objectiveAmount: FIGURE,
  objectiveYear: FIGURE,
  objectiveCoasters: FIGURE,
});

/** Only a saved game fills these. No formula takes them, and the form has no boxes for them. */
export const OBJECTIVE_SETTINGS = Object.fromEntries(
  Object.values(FIELDS).map((setting) => [setting.key, { ...setting, isUnlisted: true }]),
);

export function settingsOfGoal(goal: Goal | undefined): FormRecord {
  if (!goal || goal.kind === "none") return {};
  const figures = { objectiveAmount: goal.amount?.toString(), objectiveYear: goal.year?.toString() };
  return changed({ objective: goal.kind }, { ...figures, objectiveCoasters: goal.coasters?.toString() });
}

export function objectiveOf(form: FilledForm): Objective | undefined {
  const { inputs, language, say, setting } = form;
  const kind = Object.values(FIELDS).every(form.has) && setting(FIELDS.objective);
  if (!kind) return undefined;
  const [amount, year] = [setting(FIELDS.objectiveAmount), setting(FIELDS.objectiveYear)];
  const words = WORDS[kind](amount, byYear(year))[language];
  const hasDeadline = FIELDS.objectiveYear.key in inputs.settings;
  const monthsLeft = MONTHS_PER_YEAR * year - (monthsNow(form) ?? NaN);
  if (hasDeadline && monthsLeft <= 0) {
    const sentence = say(
      `Its objective, ${words}, is past its deadline.`,
      `시나리오 목표(${words})는 기한이 지났습니다.`,
    );
    return { words, sentence, hasDeadline, isOfAnotherKind: false, isTheTarget: false };
  }

  const countsGuests = kind === "guestsByYear" || kind === "guestsAndRating";
  // The form's months are whole weeks, and its date a whole day.
  const endsOnTime = !hasDeadline || Math.abs(monthsLeft - setting(SETTINGS.months)) < 1.2 / WEEKS_PER_MONTH;
  const isTheTarget = countsGuests && endsOnTime && amount > 0 && setting(SETTINGS.target) === amount;
  const isOfAnotherKind = !countsGuests && kind !== "haveFun";
  const coasters = textOf(inputs.settings, FIELDS.objectiveCoasters.key);
  const sentence = paragraph(
    say(`The scenario's objective is ${words}.`, `시나리오 목표는 ${words}입니다.`),
    coasters && say(`Open coasters that count: ${coasters}.`, `조건에 맞게 운행 중인 것은 ${coasters}개입니다.`),
    isOfAnotherKind && say("This pane plans only for guests.", "여기서는 손님 수만 계획합니다."),
  );
  return { words, sentence, hasDeadline, isOfAnotherKind, isTheTarget };
}
