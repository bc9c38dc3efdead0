import { USUAL_MIN_RATING } from "../../fields";
import { toDollars } from "../../formulas/units";
import { MONTHS_PER_YEAR, WEEKS_PER_MONTH } from "../../rules/time";
import { MONTH_PROGRESS, type SavedGame } from "../saved-game";
import { typeOf } from "./record";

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

/** By the id that a file stores. */
const KINDS = [
  "none",
  "guestsByYear",
  "valueByYear",
  "haveFun",
  "bestRide",
  "tenCoasters",
  "guestsAndRating",
  "rideIncome",
  "tenLongCoasters",
  "fiveCoasters",
  "loanAndValue",
  "shopIncome",
] as const;

export type GoalKind = (typeof KINDS)[number];

/** Any objective, with those of its figures that it uses. */
export interface Goal {
  kind: GoalKind;
  /** In guests, dollars, metres or points of excitement. */
  amount?: number;
  year?: number;
  /** The open coasters that count toward it, as far as the file tells. */
  coasters?: number;
}

const MIN_RATINGS = { guestsByYear: USUAL_MIN_RATING, guestsAndRating: 700 };
const LEAST_EXCITEMENT = { tenCoasters: 600, tenLongCoasters: 700 };

/** Undefined for a kind that the game does not have. */
export function goalOf(game: SavedGame): Goal | undefined {
  const { type, guests, year, amount } = game.objective;
  const kind = KINDS[type];
  switch (kind) {
    case "guestsByYear":
      return { kind, amount: guests, year };
    case "guestsAndRating":
      return { kind, amount: guests };
    case "valueByYear":
      return { kind, amount: toDollars(amount), year };
    case "rideIncome":
    case "shopIncome":
    case "loanAndValue":
      return { kind, amount: toDollars(amount) };
    case "tenCoasters":
      return { kind, coasters: countCoasters(game, LEAST_EXCITEMENT[kind], 0) };
    case "tenLongCoasters":
      // The length is kept in the guests' place.
      return { kind, amount: guests, coasters: countCoasters(game, LEAST_EXCITEMENT[kind], guests) };
    case "fiveCoasters":
      // An excitement fills only the first two bytes of the amount.
      return { kind, amount: (amount & 0xffff) / 100 };
    default:
      return kind && { kind };
  }
}

/** Undefined for an objective that does not count guests. */
export function guestObjectiveOf(game: SavedGame): GuestObjective | undefined {
  const { kind, amount: guests = 0, year } = goalOf(game) ?? {};
  if (kind !== "guestsByYear" && kind !== "guestsAndRating") return undefined;
  const wanted = { guests, minRating: MIN_RATINGS[kind], year };
  if (year === undefined) return { ...wanted, monthsLeft: undefined, isPast: false };
  const months = MONTHS_PER_YEAR * year - monthsPlayed(game);
  const monthsLeft = Math.max(0, Math.floor(months * WEEKS_PER_MONTH) / WEEKS_PER_MONTH);
  return { ...wanted, monthsLeft, isPast: months <= 0 };
}

export function monthsPlayed({ monthsElapsed, monthProgress }: SavedGame): number {
  return monthsElapsed + monthProgress / MONTH_PROGRESS;
}

/** Coasters with the same vehicles count once. */
function countCoasters({ rides }: SavedGame, excitement: number, metres: number): number {
  const counted = rides.filter(
    (ride) =>
      ride.status === "open" &&
      typeOf(ride)?.category === "roller coaster" &&
      (ride.ratings?.excitement ?? 0) >= excitement &&
      ride.segmentMetres.reduce((sum, segment) => sum + segment, 0) >= metres,
  );
  return new Set(counted.map(({ vehicleObject }) => vehicleObject)).size;
}
