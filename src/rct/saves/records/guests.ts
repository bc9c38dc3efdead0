import { PARK_FIELDS } from "../../fields";
import { ratingParts, type RideSums } from "../../rules/rating";
import { FRAMES } from "../../rules/time";
import type { SavedGame, SavedGuest } from "../saved-game";
import type { ParkRecord } from "./record";
import type { Warnings } from "./warnings";

const STAFF_TYPES = { handyman: 0, mechanic: 1 };
const HAPPY_ABOVE = 128;
const LOST_BELOW = 90;
/** OpenRCT2 counts a piece of litter from this age in ticks. Earlier games count every piece. */
const OLD_LITTER = 7_680;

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
export function stayOf({ entities, flags }: SavedGame, cashRunsOut: boolean): ParkRecord {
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
  const longest = cashRunsOut ? LONGEST_WHEN_CASH_RUNS_OUT : Infinity;
  return { stay: Math.min(Number(stay.toPrecision(3)), longest), staySpread };
}

/** The staff, the paths and what the rating is made of. */
export function upkeepOf(game: SavedGame, rides: RideSums, warnings: Warnings): ParkRecord {
  const { entities, pathTiles = 0 } = game;
  if (!entities) return { pathTiles };
  const { guests, staff, litterAges } = entities;
  const upkeep = {
    handymen: staff.filter((type) => type === STAFF_TYPES.handyman).length,
    mechanics: staff.filter((type) => type === STAFF_TYPES.mechanic).length,
    pathTiles,
    // In an edited park the stored count of guests may be below that of their records.
    happyGuests: Math.min(game.guestsInPark, guests.filter(({ happiness }) => happiness > HAPPY_ABOVE).length),
    lostGuests: guests.filter(({ isLeaving, lostCountdown }) => isLeaving && lostCountdown < LOST_BELOW).length,
    casualtyPenalty: warnings.held(game.casualtyPenalty, PARK_FIELDS.casualtyPenalty),
    harderRating: game.flags.harderRating,
  };
  const [old, all] = [litterAges.filter((age) => age >= OLD_LITTER).length, litterAges.length];
  const errorWith = (litter: number): number =>
    Math.abs(ratingParts({ ...upkeep, guests: game.guestsInPark, litter }, rides).at(-1)!.points - game.rating);
  // An .sv6 may be from either kind of game.
  return { ...upkeep, litter: game.source.format === "park" || errorWith(old) < errorWith(all) ? old : all };
}
