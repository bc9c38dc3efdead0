import { FRAMES } from "../rules/time";
import type { SavedGame } from "./saved-game";

/** A scenario's target for its guests. */
export interface GuestObjective {
  guests: number;
  /** The deadline is the end of this year. Undefined if there is none. */
  year: number | undefined;
  /** Whole months surely left to the deadline: 0 once it is past, undefined if there is none. */
  monthsLeft: number | undefined;
  /** Whether the deadline has gone by, which a `monthsLeft` of 0 does not tell from its last month. */
  isPast: boolean;
}

const TYPES = { guestsByYear: 1, guestsHoldingRating: 6 };
const MONTHS_A_YEAR = FRAMES.year / FRAMES.month;

/** Undefined for an objective that does not count guests. */
export function guestObjectiveOf({ objective, monthsElapsed, monthProgress }: SavedGame): GuestObjective | undefined {
  const { type, guests, year } = objective;
  if (type === TYPES.guestsHoldingRating) return { guests, year: undefined, monthsLeft: undefined, isPast: false };
  if (type !== TYPES.guestsByYear) return undefined;
  const monthEnds = MONTHS_A_YEAR * year - monthsElapsed;
  return { guests, year, monthsLeft: Math.max(0, monthEnds - Number(monthProgress > 0)), isPast: monthEnds <= 0 };
}
