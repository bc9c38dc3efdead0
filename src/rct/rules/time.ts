const SECOND = 40;
const WEEK = 4_096;

/** The frames in each period. The first three are on the player's clock, the rest on the game's calendar. */
export const FRAMES = {
  frame: 1,
  second: SECOND,
  minute: 60 * SECOND,
  week: WEEK,
  month: 4 * WEEK,
  year: 32 * WEEK,
} as const;

/** The game refreshes the threshold this often, so a forecast takes steps of this many frames. */
export const STEP_FRAMES = 512;
export const WEEKS_PER_MONTH = FRAMES.month / FRAMES.week;

/** In each frame the game draws one of this many numbers, and sends a guest if it is below the threshold. */
export const DRAWS = 65_536;

/** The mean number of guests that a threshold sends in so many frames. */
export function arrivals(threshold: number, frames: number): number {
  return (threshold * frames) / DRAWS;
}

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
