import { badInput, type CellError, showNumber } from "../../cells";
import type { Action } from "../rules/actions";
import { MOST_AWARDS_HELD } from "../rules/data/awards";
import { Forecast } from "../rules/forecast/forecast";
import type { Park } from "../rules/park";
import { MAX_CAPACITY } from "../rules/rides";
import { awardCount } from "../rules/threshold";
import { WEEKS_PER_MONTH } from "../rules/time";
import { awardField } from "./parks-table";
import { parkOf, type RidesTable } from "./rides-table";

export interface ForecastRow {
  park: string;
  month: number;
  expected: number;
  low: number;
  high: number;
}

/** A plan's forecast up to a deadline. */
export interface Outlook {
  rows: ForecastRow[];
  end: ForecastRow;
  /** Of the target, if there is one. */
  chance: number | undefined;
}

/** It has a row for each whole month from now, and then for `months` itself. */
export function outlookBy(forecast: Forecast, months: number, target = 0): Outlook {
  const rows = Array.from({ length: Math.ceil(months) + 1 }, (_, index) => {
    const month = Math.min(index, months);
    const guests = forecast.after(month * WEEKS_PER_MONTH);
    const [low, high] = [guests.quantile(0.05), guests.quantile(0.95)];
    return { park: forecast.park.name, month, expected: guests.expected, low, high };
  });
  const chance = target > 0 ? forecast.goalChance(target, months * WEEKS_PER_MONTH) : undefined;
  return { rows, end: rows.at(-1)!, chance };
}

/** Starts no work. */
export function forecastOf(plan: Park, rides: RidesTable | undefined, steps: readonly Action[]): Forecast {
  const refusal = whyNoForecast(plan);
  if (refusal) throw refusal.within(plan.name);
  const hasFee = plan.fee > 0 || steps.some(({ kind, amount }) => kind === "fee" && amount > 0);
  return new Forecast(parkOf(plan, rides, hasFee), steps);
}

/** A park that the game cannot hold has no forecast. */
export function whyNoForecast(plan: Park): CellError | undefined {
  const [guests, awards] = [plan.guests + plan.heading, awardCount(plan)];
  if (guests > MAX_CAPACITY) {
    return badInput({
      en: `A forecast starts from at most ${showNumber(MAX_CAPACITY)} guests, and this park has ${showNumber(guests)}. Give fewer.`,
      ko: `예측은 손님 ${showNumber(MAX_CAPACITY)}명까지만 할 수 있는데, 이 공원은 ${showNumber(guests)}명입니다. 값을 줄이세요.`,
    }).at("guests");
  }
  if (awards <= MOST_AWARDS_HELD) return undefined;
  return badInput({
    en: `A forecast takes at most ${MOST_AWARDS_HELD} awards, as the game does, and this park has ${awards}. Give fewer.`,
    ko: `예측에는 게임과 같이 상을 ${MOST_AWARDS_HELD}개까지만 넣을 수 있는데, 이 공원은 ${awards}개입니다. 값을 줄이세요.`,
  }).at(awardField(plan));
}
