import { CellError, type Column, type Formula, LIMITS, perRecord, recordsOf, report, single } from "../../cells";
import { DEADLINE, HORIZON, TARGET } from "../fields";
import { Forecast } from "../rules/forecast/forecast";
import type { Park } from "../rules/park";
import { WEEKS_PER_MONTH } from "../rules/time";
import { actionsOf, type ParkAction } from "./actions-table";
import { PARK_COLUMN } from "./columns";
import { checkForecastable, checkForecastSize } from "./forecast-limits";
import { parkOf, type RidesTable } from "./rides-table";
import { readTables } from "./tables";

export interface ForecastRow {
  park: string;
  month: number;
  expected: number;
  low: number;
  high: number;
}

const FORECAST_COLUMNS: Column<ForecastRow>[] = [
  PARK_COLUMN,
  { key: "month", header: { en: "Month", ko: "개월" } },
  { key: "expected", header: { en: "Expected", ko: "예상 손님" }, format: "tenths" },
  { key: "low", header: { en: "Low", ko: "하한" }, format: "whole" },
  { key: "high", header: { en: "High", ko: "상한" }, format: "whole" },
];

/** A plan lives only as long as the reader remembers its table, which bounds this. */
const forecasts = new WeakMap<Park, Forecast>();

export const FORECAST: Formula = (parks, rides, months, actions) => {
  const { plans, ridesTable, steps } = readTables(parks, rides, actions);
  const rows = forecastRows(recordsOf(plans), ridesTable, single(HORIZON, months), steps);
  return report(plans.language, FORECAST_COLUMNS, rows);
};

export const GOALPROB: Formula = (parks, rides, target, months, actions) => {
  const { plans, ridesTable, steps } = readTables(parks, rides, actions);
  const options = { format: "roughChance", maxResults: LIMITS.slowResults } as const;
  const spread = (calculate: (plan: Park, guests: number, horizon: number) => number): ReturnType<Formula> =>
    perRecord(plans, [TARGET, DEADLINE], [target, months], calculate, options);

  // A dry run finds the longest forecast, so that the limit is checked before any work.
  let longest = 0;
  spread((_plan, _guests, horizon) => (longest = Math.max(longest, horizon)));
  checkForecastSize(
    plans.slots.flatMap((slot) => (slot && !(slot instanceof CellError) ? slot : [])),
    longest,
    steps.length > 0,
  );
  return spread((plan, guests, horizon) => goalChance(plan, ridesTable, guests, horizon, steps));
};

/** Each whole month from now, and then `months` itself. */
export function forecastRows(
  plans: readonly Park[],
  rides: RidesTable | undefined,
  months: number,
  actions: readonly ParkAction[] = [],
): ForecastRow[] {
  checkForecastSize(plans, months, actions.length > 0);
  return plans
    .map((plan) => forecastOf(plan, rides, actions))
    .flatMap((forecast) =>
      Array.from({ length: Math.ceil(months) + 1 }, (_, index) => {
        const month = Math.min(index, months);
        const outlook = forecast.after(month * WEEKS_PER_MONTH);
        const [low, high] = [outlook.quantile(0.05), outlook.quantile(0.95)];
        return { park: forecast.park.name, month, expected: outlook.expected, low, high };
      }),
    );
}

export function goalChance(
  plan: Park,
  rides: RidesTable | undefined,
  target: number,
  months: number,
  actions: readonly ParkAction[] = [],
): number {
  checkForecastSize([plan], months);
  return forecastOf(plan, rides, actions).goalChance(target, months * WEEKS_PER_MONTH);
}

/** Starts no work. It is the same forecast as last time, unless other rides or actions change it. */
export function forecastOf(plan: Park, rides: RidesTable | undefined, actions: readonly ParkAction[]): Forecast {
  checkForecastable(plan);
  const own = actionsOf(plan, actions);
  const park = parkOf(plan, rides, plan.fee > 0 || own.some(({ kind, amount }) => kind === "fee" && amount > 0));
  const known = forecasts.get(plan);
  const isSame =
    known?.actions.length === own.length &&
    known.actions.every((action, index) => action === own[index]) &&
    (["capacity", "bonusSum", "feeLimit"] as const).every((key) => known.park[key] === park[key]);
  const forecast = isSame ? known : new Forecast(park, own);
  forecasts.set(plan, forecast);
  return forecast;
}
