import { badInput, checkLimit, showNumber, type Wording } from "../../cells";
import { hasUncertainStay, type Park } from "../rules/park";
import { awardCount } from "../rules/threshold";
import { awardField } from "./parks-table";

export const MOST = {
  parkMonths: 400,
  parkMonthsWithSpread: 100,
  guests: 65_535,
  /** Over all the parks that have a spread. */
  guestsWithSpread: 700_000,
  guestsWithActions: 8_000_000,
  awards: 4,
  planMonths: 80,
};

const NEEDS_STAY = badInput({
  en: 'A forecast needs "stay": your estimate of the mean months that a guest stays, such as 40, or "never" if nobody leaves.',
  ko: '예측에는 "체류 기간" 항목이 필요합니다. 손님이 머무는 평균 개월 수(예: 40)를, 아무도 떠나지 않으면 "무한"을 입력하세요.',
}).at("stay");

export function checkForecastSize(plans: readonly Park[], horizon: number, hasActions = false): void {
  // The first weeks of a large park are its slowest, so a part of a month counts as one.
  const months = Math.max(Math.sign(horizon), horizon);
  checkLimit(plans.length * months, MOST.parkMonths, { en: "parks × months in a forecast", ko: "예측할 공원 × 개월" });
  const uncertain = plans.filter(hasUncertainStay);
  checkLimit(uncertain.length * months, MOST.parkMonthsWithSpread, {
    en: "parks × months in a forecast with a stay spread",
    ko: "체류 기간 불확실도를 넣어 예측할 공원 × 개월",
  });
  const guestsIn = (parks: readonly Park[]): number =>
    parks.reduce((sum, plan) => sum + Math.min(MOST.guests, plan.guests + plan.heading), 0);
  checkLimit(hasActions ? guestsIn(plans) : 0, MOST.guestsWithActions, {
    en: "guests in all the parks of a forecast with actions",
    ko: "조치를 넣어 예측할 공원의 전체 손님",
  });
  checkLimit(guestsIn(uncertain), MOST.guestsWithSpread, {
    en: "guests in all the parks with a stay spread",
    ko: "체류 기간 불확실도를 넣은 공원의 전체 손님",
  });
}

export function checkForecastable(plan: Park): void {
  function checkAtMost(field: string, count: number, most: number, what: Wording): void {
    if (count <= most) return;
    throw badInput({
      en: `A forecast takes at most ${showNumber(most)} ${what.en}, and this park has ${showNumber(count)}. Give fewer.`,
      ko: `예측할 수 있는 ${what.ko}는 최대 ${showNumber(most)}인데, 이 공원은 ${showNumber(count)}입니다. 값을 줄이세요.`,
    })
      .at(field)
      .within(plan.name);
  }
  if (plan.stay === 0) throw NEEDS_STAY.within(plan.name);
  checkAtMost("guests", plan.guests + plan.heading, MOST.guests, { en: "guests at the start", ko: "시작 손님 수" });
  checkAtMost(awardField(plan), awardCount(plan), MOST.awards, { en: "awards", ko: "상 개수" });
}
