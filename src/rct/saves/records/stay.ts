import { PARK_FIELDS } from "../../fields";
import { FRAMES } from "../../rules/time";
import type { SavedGame, SavedGuest } from "../saved-game";

/** The game lets a guest decide to leave only while he is below one of these. Cash is in steps of $0.10. */
const RESTLESS_BELOW = {
  withMoney: { energy: 55, happiness: 45, cash: 50 },
  withoutMoney: { energy: 70, happiness: 60, cash: -Infinity },
};

// These figures were fitted to played parks: docs/rct.md has the method.
/** The months that a guest spends restless, in all, before he goes. */
const MONTHS_RESTLESS = 1.5;
/** A count of a few says little, so every park is given this many more restless guests, from a park with this stay. */
const BORROWED = { restless: 2, stay: 42 };
const FIT = { scale: 1.5, restlessPower: 0.67, agePower: 0.15, leastAge: 0.3 };
const LONGEST_WHEN_CASH_RUNS_OUT = 15;
/** A park with fewer guests than this is harder to forecast. */
const SMALL_PARK = { guests: 700, spread: 3 };

/** A guest's mean stay in months, and the factor by which that is often wrong. */
export function estimateStay(
  { entities, flags }: SavedGame,
  cashRunsOut: boolean,
): { stay: number; staySpread: number } {
  const guests = entities?.guests ?? [];
  const staySpread = guests.length < SMALL_PARK.guests ? SMALL_PARK.spread : PARK_FIELDS.staySpread.default;
  if (guests.length === 0) return { stay: PARK_FIELDS.stay.default, staySpread };

  const least = flags.noMoney ? RESTLESS_BELOW.withoutMoney : RESTLESS_BELOW.withMoney;
  const isRestless = ({ isLeaving, energy, happiness, cash }: SavedGuest): boolean =>
    isLeaving || energy < least.energy || happiness < least.happiness || cash < least.cash;
  const byRestless =
    (MONTHS_RESTLESS * guests.length + BORROWED.stay * BORROWED.restless) /
    (guests.filter(isRestless).length + BORROWED.restless);
  const ticks = guests.reduce((sum, { ticksInPark }) => sum + Math.max(0, ticksInPark), 0);
  const age = Math.max(FIT.leastAge, ticks / guests.length / FRAMES.month);
  const stay = FIT.scale * byRestless ** FIT.restlessPower * age ** FIT.agePower;
  return {
    stay: Math.min(Number(stay.toPrecision(3)), cashRunsOut ? LONGEST_WHEN_CASH_RUNS_OUT : Infinity),
    staySpread,
  };
}
