import { FRAMES } from "./time";

/** A day of the game's calendar, whose years run from March (month 0) to October. */
export interface GameDate {
  year: number;
  month: number;
  day: number;
}

export const MONTHS_PER_YEAR = FRAMES.year / FRAMES.month;

/** The game's months all last four weeks, however many days they show. */
const DAYS = [31, 30, 31, 30, 31, 31, 30, 31];

/** The date so many months after the scenario began. */
export function dateAt(months: number): GameDate {
  const month = Math.floor(months) % MONTHS_PER_YEAR;
  return { year: Math.floor(months / MONTHS_PER_YEAR) + 1, month, day: Math.floor((months % 1) * DAYS[month]!) + 1 };
}

/** The months from the scenario's beginning to the middle of a day. */
export function monthsAt({ year, month, day }: GameDate): number {
  const days = DAYS[month]!;
  return (year - 1) * MONTHS_PER_YEAR + month + (Math.min(day, days) - 0.5) / days;
}
