import {
  badInput,
  checkLimit,
  type Column,
  type Formula,
  LIMITS,
  perRecord,
  recordsOf,
  report,
  showNumber,
  single,
  type Wording,
} from "../../cells";
import { chanceOfAtLeast, quantile } from "../../math/binomial-counts";
import { DEADLINE, HORIZON, TARGET } from "../fields";
import { Forecast } from "../rules/forecast";
import type { Park } from "../rules/park";
import { awardCount } from "../rules/threshold";
import { PARK_COLUMN } from "./columns";
import { readPlans } from "./parks-table";
import { parkOf, readOptionalRides, type RidesTable } from "./rides-table";

export interface ForecastRow {
  park: string;
  month: number;
  expected: number;
  low: number;
  high: number;
}

export const MOST = { parkMonths: 400, guests: 65_535, awards: 4 };

const COLUMNS: Column<ForecastRow>[] = [
  PARK_COLUMN,
  { key: "month", header: { en: "Month", ko: "개월" }, format: "whole" },
  { key: "expected", header: { en: "Expected", ko: "예상 손님" }, format: "tenths" },
  { key: "low", header: { en: "Low", ko: "하한" }, format: "whole" },
  { key: "high", header: { en: "High", ko: "상한" }, format: "whole" },
];

const NEEDS_STAY = badInput(
  'A forecast needs "stay": your estimate of the mean months that a guest stays, such as 6, or "never" if nobody leaves.',
  '예측에는 "체류 기간" 항목이 필요합니다. 손님이 머무는 평균 개월 수(예: 6)를, 아무도 떠나지 않으면 "무한"을 입력하세요.',
);

/** A plan lives only as long as the reader remembers its table, which bounds this. */
const forecasts = new WeakMap<Park, Forecast>();

export const FORECAST: Formula = (parks, rides, months) => {
  const [plans, ridesTable, horizon] = [readPlans(parks), readOptionalRides(rides), single(HORIZON, months)];
  return report(plans.language, COLUMNS, forecastRows(recordsOf(plans), ridesTable, horizon));
};

export const GOALPROB: Formula = (parks, rides, target, months) => {
  const [plans, ridesTable] = [readPlans(parks), readOptionalRides(rides)];
  const options = { format: "chance", maxResults: LIMITS.slowResults } as const;
  const spread = (calculate: (plan: Park, guests: number, horizon: number) => number): ReturnType<Formula> =>
    perRecord(plans, [TARGET, DEADLINE], [target, months], calculate, options);

  // A dry run finds the longest forecast, so that the limit is checked before any work.
  let longest = 0;
  spread((_plan, _guests, horizon) => (longest = Math.max(longest, horizon)));
  checkParkMonths(plans.slots.filter(Boolean).length, longest);
  return spread((plan, guests, horizon) => goalChance(plan, ridesTable, guests, horizon));
};

export function forecastRows(plans: readonly Park[], rides: RidesTable | undefined, months: number): ForecastRow[] {
  checkParkMonths(plans.length, months);
  return plans
    .map((plan) => forecastOf(plan, rides))
    .flatMap((forecast) =>
      Array.from({ length: months + 1 }, (_, month) => {
        const { counts, expected } = forecast.after(month);
        return { park: forecast.park.name, month, expected, low: quantile(counts, 0.05), high: quantile(counts, 0.95) };
      }),
    );
}

export function goalChance(plan: Park, rides: RidesTable | undefined, target: number, months: number): number {
  return chanceOfAtLeast(forecastOf(plan, rides).after(months).counts, target);
}

function checkParkMonths(parks: number, months: number): void {
  checkLimit(parks * months, MOST.parkMonths, { en: "parks × months in a forecast", ko: "예측할 공원 × 개월" });
}

/** Starts no work. It is the same forecast as last time, unless other rides change the park. */
function forecastOf(plan: Park, rides: RidesTable | undefined): Forecast {
  if (plan.stay === 0) throw NEEDS_STAY.within(plan.name);
  checkAtMost(plan, plan.guests + plan.heading, MOST.guests, { en: "guests at the start", ko: "시작 손님 수" });
  checkAtMost(plan, awardCount(plan), MOST.awards, { en: "awards", ko: "상 개수" });
  const park = parkOf(plan, rides);
  const known = forecasts.get(plan);
  if (known?.park.capacity === park.capacity && known.park.feeLimit === park.feeLimit) return known;
  const forecast = new Forecast(park);
  forecasts.set(plan, forecast);
  return forecast;
}

function checkAtMost({ name }: Park, count: number, most: number, what: Wording): void {
  if (count <= most) return;
  throw badInput(
    `A forecast takes at most ${showNumber(most)} ${what.en}, and this park has ${showNumber(count)}. Give fewer.`,
    `예측할 수 있는 ${what.ko}는 최대 ${showNumber(most)}인데, 이 공원은 ${showNumber(count)}입니다. 값을 줄이세요.`,
  ).within(name);
}
