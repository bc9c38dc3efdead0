// What a park needs if its guests are to stay. In played parks, those whom a plan brought left dirty, broken or packed ones.

import { type Action, type Build, build, HANDYMAN, hire } from "./actions";
import { rideTypeOf } from "./data/ride-types";
import type { Park } from "./park";

export const RIDES_PER_MECHANIC = 4;
const GUESTS_PER = { handyman: 100, stall: 500, crowdedTile: 6, roomyTile: 4 };
const STALLS = ["food_stall", "drink_stall", "toilets"].map(rideTypeOf);
export const CASH_MACHINE = rideTypeOf("cash_machine");

/** Each of these gives the steps to take at once, which are none if the park has enough or the tables do not tell. */
export function handymenFor(park: Park, guests: number): Action[] {
  return hire(HANDYMAN, Math.ceil(guests / GUESTS_PER.handyman) - park.handymen);
}

export function stallsFor({ open, listsRides, buildable }: Park, guests: number): Build[] {
  return STALLS.flatMap((what) => {
    const amount = Math.ceil(guests / GUESTS_PER.stall) - (open[what.key] ?? 0);
    return listsRides && amount > 0 && buildable.includes(what) ? build(what, amount) : [];
  });
}

export function pathFor({ pathTiles }: Park, guests: number): Action[] {
  if (guests <= GUESTS_PER.crowdedTile * pathTiles) return [];
  return [{ week: 0, kind: "path", amount: Math.ceil(guests / GUESTS_PER.roomyTile) - pathTiles }];
}

export function mechanicsShort({ open, mechanics }: Park, newRides = 0): number {
  return Math.max(0, Math.ceil(((open.ride ?? 0) + newRides) / RIDES_PER_MECHANIC) - mechanics);
}

/** Guests who pay for rides run out of cash, and then leave. */
export function lacksCashMachine({ open, hasPricedRides }: Pick<Park, "open" | "hasPricedRides">): boolean {
  return hasPricedRides && !open[CASH_MACHINE.key];
}
