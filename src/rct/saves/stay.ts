import type { SavedGame, SavedGuest } from "./saved-game";

/** A guest's mean stay in months, and the factor by which that is often wrong. */
export interface StayEstimate {
  months: number;
  spread: number;
}

/** For a park of which nothing is known: 44 played parks had this median, and 8 in 10 lay between 8 and 200 months. */
export const USUAL_STAY: StayEstimate = { months: 42, spread: 3.5 };

/** The game lets a guest decide to leave only while he is below one of these. Cash is in steps of $0.10. */
const RESTLESS_BELOW = {
  withMoney: { energy: 55, happiness: 45, cash: 50 },
  withoutMoney: { energy: 70, happiness: 60, cash: -Infinity },
};

// These three were fitted to 22 played parks: docs/rct.md has the method.
/** The months that a guest spends restless, in all, before he goes. */
const MONTHS_RESTLESS = 1.5;
/** A count of a few says little, so every park is given this many more restless guests, from a park of the usual stay. */
const BORROWED_RESTLESS = 2;
const SPREAD = 2.8;

/** The guests in the park, over those who leave it in a month. */
export function estimateStay({ guests = [], flags }: Pick<SavedGame, "guests" | "flags">): StayEstimate {
  if (guests.length === 0) return USUAL_STAY;
  const least = flags.noMoney ? RESTLESS_BELOW.withoutMoney : RESTLESS_BELOW.withMoney;
  const isRestless = ({ isLeaving, energy, happiness, cash }: SavedGuest): boolean =>
    isLeaving || energy < least.energy || happiness < least.happiness || cash < least.cash;
  const months =
    (MONTHS_RESTLESS * guests.length + USUAL_STAY.months * BORROWED_RESTLESS) /
    (guests.filter(isRestless).length + BORROWED_RESTLESS);
  return { months: Number(months.toPrecision(2)), spread: SPREAD };
}
