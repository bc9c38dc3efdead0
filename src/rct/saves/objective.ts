import { MONTHS_PER_YEAR } from "../rules/calendar";
import { WEEKS_PER_MONTH } from "../rules/time";
import { MONTH_PROGRESS, type SavedGame } from "./saved-game";

/** A scenario's target for its guests. */
export interface GuestObjective {
  guests: number;
  /** The rating that the park must have as well. */
  minRating: number;
  /** The deadline is the end of this year. Undefined if there is none. */
  year: number | undefined;
  /** The whole weeks left to the deadline, in months: 0 once it is past, undefined if there is none. */
  monthsLeft: number | undefined;
  /** Whether the deadline has gone by, which a `monthsLeft` of 0 does not tell from its last week. */
  isPast: boolean;
}

export const GUESTS_BY_YEAR = { type: 1, minRating: 600 };
const GUESTS_AND_RATING = { type: 6, minRating: 700 };

/** Undefined for an objective that does not count guests. */
export function guestObjectiveOf(game: SavedGame): GuestObjective | undefined {
  const { type, guests, year } = game.objective;
  if (type === GUESTS_AND_RATING.type) {
    return { guests, minRating: GUESTS_AND_RATING.minRating, year: undefined, monthsLeft: undefined, isPast: false };
  }
  if (type !== GUESTS_BY_YEAR.type) return undefined;
  const months = MONTHS_PER_YEAR * year - monthsPlayed(game);
  const monthsLeft = Math.max(0, Math.floor(months * WEEKS_PER_MONTH) / WEEKS_PER_MONTH);
  return { guests, minRating: GUESTS_BY_YEAR.minRating, year, monthsLeft, isPast: months <= 0 };
}

export function monthsPlayed({ monthsElapsed, monthProgress }: SavedGame): number {
  return monthsElapsed + monthProgress / MONTH_PROGRESS;
}
