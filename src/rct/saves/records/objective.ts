import { USUAL_MIN_RATING } from "../../fields";
import { toDollars } from "../../formulas/units";
import { MONTHS_PER_YEAR, WEEKS_PER_MONTH } from "../../rules/time";
import { MONTH_PROGRESS, type SavedGame, type SavedRide } from "../saved-game";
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

/** An objective has only those that it uses. */
interface Figures {
  /** In guests, dollars, metres or points of excitement. */
  amount?: number;
  year?: number;
  /** The open coasters that count toward it, as far as the file tells. */
  coasters?: number;
}

/** What each kind makes of the stored figures. A kind's position is the id that a file stores. */
const GOALS = {
  none: () => ({}),
  guestsByYear: ({ guests, year }) => ({ amount: guests, year }),
  valueByYear: ({ amount, year }) => ({ amount: toDollars(amount), year }),
  haveFun: () => ({}),
  bestRide: () => ({}),
  tenCoasters: (_, rides) => ({ coasters: countCoasters(rides, 600, 0) }),
  guestsAndRating: ({ guests }) => ({ amount: guests }),
  rideIncome: ({ amount }) => ({ amount: toDollars(amount) }),
  // The length is kept in the guests' place.
  tenLongCoasters: ({ guests: metres }, rides) => ({ amount: metres, coasters: countCoasters(rides, 700, metres) }),
  // An excitement fills only the first two bytes of the amount.
  fiveCoasters: ({ amount }) => ({ amount: (amount & 0xffff) / 100 }),
  loanAndValue: ({ amount }) => ({ amount: toDollars(amount) }),
  shopIncome: ({ amount }) => ({ amount: toDollars(amount) }),
} satisfies Record<string, (stored: SavedGame["objective"], rides: SavedRide[]) => Figures>;

export type GoalKind = keyof typeof GOALS;
export type Goal = Figures & { kind: GoalKind };

const MIN_RATINGS = { guestsByYear: USUAL_MIN_RATING, guestsAndRating: 700 };

/** Undefined for a kind that the game does not have. */
export function goalOf({ objective, rides }: SavedGame): Goal | undefined {
  const kind = (Object.keys(GOALS) as GoalKind[])[objective.type];
  return kind && { kind, ...GOALS[kind](objective, rides) };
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

/** The open ones of at least this excitement, in hundredths, and length. Those with the same vehicles count once. */
function countCoasters(rides: readonly SavedRide[], excitement: number, metres: number): number {
  const counted = rides.filter(
    (ride) =>
      ride.status === "open" &&
      typeOf(ride)?.category === "roller coaster" &&
      (ride.ratings?.excitement ?? 0) >= excitement &&
      ride.segmentMetres.reduce((sum, segment) => sum + segment, 0) >= metres,
  );
  return new Set(counted.map(({ vehicleObject }) => vehicleObject)).size;
}
