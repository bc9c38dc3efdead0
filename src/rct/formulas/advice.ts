import {
  attempt,
  CellError,
  checkLimit,
  type Column,
  type Formula,
  recordsOf,
  report,
  type Wording,
} from "../../cells";
import { type Advice, advise, MONTHS_AHEAD } from "../rules/advice";
import { hasUncertainStay, type Park } from "../rules/park";
import { adviceInWords } from "./advice-wording";
import { PARK_COLUMN, THRESHOLD_COLUMN } from "./columns";
import { checkForecastable, checkForecastSize } from "./forecast-limits";
import { parkOf, type RidesTable } from "./rides-table";
import { readTables } from "./tables";

export interface AdviceRow extends Advice {
  park: string;
  action: Wording;
}

export const ADVICE_COLUMNS: Column<AdviceRow>[] = [
  PARK_COLUMN,
  { key: "action", header: { en: "Action", ko: "조치" } },
  THRESHOLD_COLUMN,
  { key: "extraGuestsPerMonth", header: { en: "Extra guests per month", ko: "월간 추가 손님" }, format: "tenths" },
  {
    key: "extraGuestsLater",
    header: { en: "Extra guests after 8 months", ko: "8개월 뒤 추가 손님" },
    format: "whole",
    of: ({ extraGuestsLater }) => extraGuestsLater ?? "",
  },
];

/** Every row takes a forecast of its own, so one call forecasts only so many guests. With a spread each counts several times. */
const MOST_GUESTS = { inAll: 330_000, timesWithSpread: 5 };

/** Each park's cheapest rides are a search over its buildable types. 10,000 parks with the usual types are within this. */
const MOST_CHOICES = 400_000;

export const ADVICE: Formula = (parks, rides) => {
  const { plans, ridesTable } = readTables(parks, rides);
  const records = recordsOf(plans);
  const choices = records.reduce((sum, { buildable }) => sum + buildable.length, 0);
  checkLimit(choices, MOST_CHOICES, {
    en: "parks × buildable types to advise on",
    ko: "조언할 공원 × 건설 가능한 종류",
  });
  const mayForecast = areFewEnough(records.filter(isForecastable));
  return report(
    plans.language,
    ADVICE_COLUMNS,
    records.flatMap((plan) => adviceFor(plan, ridesTable, mayForecast)),
  );
};

export function adviceFor(plan: Park, rides: RidesTable | undefined, mayForecast = true): AdviceRow[] {
  // For its refusal alone: the advice needs the plan as typed, to see what other rides would change.
  parkOf(plan, rides);
  return advise(plan, rides?.of(plan.name), mayForecast && isForecastable(plan)).map((advice) => ({
    ...advice,
    park: plan.name,
    action: adviceInWords(advice.change),
  }));
}

function isForecastable(plan: Park): boolean {
  return plan.stay > 0 && !(attempt(() => checkForecastable(plan)) instanceof CellError);
}

function areFewEnough(plans: readonly Park[]): boolean {
  const weightOf = (plan: Park): number => (hasUncertainStay(plan) ? MOST_GUESTS.timesWithSpread : 1);
  const guests = plans.reduce((sum, plan) => sum + weightOf(plan) * (plan.guests + plan.heading), 0);
  return guests <= MOST_GUESTS.inAll && !(attempt(() => checkForecastSize(plans, MONTHS_AHEAD)) instanceof CellError);
}
