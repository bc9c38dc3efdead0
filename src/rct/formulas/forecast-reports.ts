import QuickLRU from "quick-lru";
import { checkLimit, type Column, type Formula, LIMITS, perRecord, recordsOf, report, single } from "../../cells";
import { CONFIDENCE, DEADLINE, HORIZON, MOST_OF_TYPE, TARGET } from "../fields";
import type { Forecast } from "../rules/forecast/forecast";
import type { Park } from "../rules/park";
import { WEEKS_PER_MONTH } from "../rules/time";
import { forecastOf, type ForecastRow, outlookBy } from "./forecasts";
import { planFor } from "./plan";
import { PARK_COLUMN, readTables } from "./tables";

const FORECAST_COLUMNS: Column<ForecastRow>[] = [
  PARK_COLUMN,
  { key: "month", header: { en: "Month", ko: "개월" } },
  { key: "expected", header: { en: "Expected", ko: "예상 손님" }, format: "tenths" },
  { key: "low", header: { en: "Low", ko: "하한" }, format: "whole" },
  { key: "high", header: { en: "High", ko: "상한" }, format: "whole" },
];

/** Ten plans, the most that the pane holds, may all be forecast for the longest time. */
const MOST_PARK_MONTHS = 10 * LIMITS.months;

export const FORECAST: Formula = (parks, rides, months, actions, target, confidence, mostOfType) => {
  const { plans, ridesTable, stepsOf } = readTables(parks, rides, actions);
  const options = {
    months: single(HORIZON, months),
    target: single(TARGET, target),
    confidence: single(CONFIDENCE, confidence),
    mostOfType: single(MOST_OF_TYPE, mostOfType),
  };
  const records = recordsOf(plans);
  checkParkMonths(records.length, options.months);
  const rows = records.flatMap((plan) =>
    options.target > 0
      ? planFor(plan, ridesTable, options, stepsOf(plan)).outlook().rows
      : outlookBy(forecastOf(plan, ridesTable, stepsOf(plan)), options.months).rows,
  );
  return report(plans.language, FORECAST_COLUMNS, rows);
};

export const GOALPROB: Formula = (parks, rides, target, months, actions) => {
  const { plans, ridesTable, stepsOf } = readTables(parks, rides, actions);
  const count = plans.slots.filter(Boolean).length;
  // A park's targets and deadlines share its forecast.
  const forecasts = new QuickLRU<Park, Forecast>({ maxSize: 200 });
  function chanceOf(plan: Park, guests: number, deadline: number): number {
    checkParkMonths(count, deadline);
    if (!forecasts.has(plan)) forecasts.set(plan, forecastOf(plan, ridesTable, stepsOf(plan)));
    return forecasts.get(plan)!.goalChance(guests, deadline * WEEKS_PER_MONTH);
  }
  return perRecord(plans, [TARGET, DEADLINE], [target, months], chanceOf, { format: "roughChance" });
};

function checkParkMonths(parks: number, months: number): void {
  checkLimit(parks * months, MOST_PARK_MONTHS, { en: "parks × months in a forecast", ko: "예측할 공원 × 개월" });
}
