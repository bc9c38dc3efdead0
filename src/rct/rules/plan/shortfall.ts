import { firstPassing } from "../../../math/search";
import { type Build, build, withBonus } from "../actions";
import { Forecast } from "../forecast/forecast";
import { type Park, withoutBadAwards } from "../park";
import { MAX_CAPACITY } from "../rides";
import { FULL_RATING } from "../threshold";
import { longRideType } from "./builds";
import type { Objective } from "./options";
import type { Check } from "./search";

/** Why no plan is enough. */
export interface Causes {
  /** What would all have to go for one to be. None would do where the time is too short. */
  holdbacks: Holdback[];
  /** The rides that would make one enough by their difficult bonus. */
  longRides: Build | undefined;
}

type Change = (park: Park) => Park;

/** The park without each thing that may hold it back, from the hardest for a player to mend to the easiest. */
const RELIEFS = {
  leaving: (park) => ({ ...park, stay: Infinity }),
  awards: withoutBadAwards,
  rating: (park) => ({ ...park, rating: FULL_RATING }),
  fee: (park) => ({ ...park, feeLimit: Infinity, guestCash: Infinity }),
  capacity: (park) => ({ ...park, capacity: Infinity }),
} satisfies Record<string, Change>;

export type Holdback = keyof typeof RELIEFS;

/** `check` is of the candidate that buys everything. */
export function causesOf({ candidate, forecast, error }: Check, objective: Objective): Causes {
  const seemsEnough = (change: Change): boolean =>
    candidate.option.withEveryCampaign(candidate.purchase, change).schedule.guests + error >= objective.target;
  const doesWithout = (holdbacks: Holdback[]): boolean =>
    seemsEnough((held) => holdbacks.reduce<Park>((relieved, holdback) => RELIEFS[holdback](relieved), held));

  const all = Object.keys(RELIEFS) as Holdback[];
  let holdbacks = doesWithout(all) ? all : [];
  for (const holdback of holdbacks) {
    const others = holdbacks.filter((other) => other !== holdback);
    if (doesWithout(others)) holdbacks = others;
  }
  const needsLongRides = forecast.park.difficult && holdbacks.join() === "capacity";
  const longRides = needsLongRides ? enoughLongRides(forecast, objective, seemsEnough) : undefined;
  return { holdbacks: holdbacks.reverse(), longRides };
}

function enoughLongRides(
  { park, actions }: Forecast,
  { target, weeks, confidence }: Objective,
  seemsEnough: (change: Change) => boolean,
): Build | undefined {
  const type = longRideType(park);
  const bonus = park.rules.bonusOf(type);
  const guess = firstPassing(1, Math.ceil(MAX_CAPACITY / bonus), (count) =>
    seemsEnough((held) => withBonus(held, count * bonus, true)),
  );
  const tries = [guess, guess + 1].map((count) => build(type, count, "buildLong"));
  return tries.find((step) => new Forecast(park, [...actions, step]).goalChance(target, weeks) >= confidence);
}
