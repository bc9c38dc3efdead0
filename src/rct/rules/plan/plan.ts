import { firstPassing, firstPassingNear } from "../../../math/search";
import { type Action, inOrder, Timeline, withBonus } from "../actions";
import { Forecast } from "../forecast/forecast";
import { type Park, withoutBadAwards } from "../park";
import { MAX_CAPACITY } from "../rides";
import { FULL_RATING } from "../threshold";
import { type Build, buildAction, Catalogue, choicesOfTypes, longRideType } from "./builds";
import { feeOptionsOf, type Objective } from "./options";
import { type Check, Search } from "./search";

export interface Request extends Objective {
  mostOfType: number;
  /** Not where the fee limit is unknown. */
  maySetFee: boolean;
}

export interface Plan {
  kind: "plan";
  /** In order, with the decided ones. */
  actions: Action[];
  chance: number;
}

export interface Shortfall {
  kind: "shortfall";
  /** By the best plan, with the confidence asked for. */
  reached: number;
  /** That plan. */
  actions: Action[];
  /** What would all have to go for it to be enough. None would do where the time is too short. */
  holdbacks: Holdback[];
  /** The rides that would make it enough by their difficult bonus. */
  longRides?: Build;
}

/** The park without each thing that may hold it back, from the hardest for a player to mend to the easiest. */
const RELIEFS = {
  leaving: (park) => ({ ...park, stay: Infinity }),
  awards: withoutBadAwards,
  rating: (park) => ({ ...park, rating: FULL_RATING }),
  fee: (park) => ({ ...park, feeLimit: Infinity, guestCash: Infinity }),
  capacity: (park) => ({ ...park, capacity: Infinity }),
} satisfies Record<string, (park: Park) => Park>;

export type Holdback = keyof typeof RELIEFS;

/** A cheapest plan that the forecast confirms, or why there is none. The actions of `decided` are part of it. */
export function cheapestPlan(decided: Forecast, request: Request): Plan | Shortfall {
  const { target, weeks, confidence, mostOfType, maySetFee } = request;
  const { park } = decided;
  const given = withMinRating(decided, weeks);
  const chance = (given.length > decided.actions.length ? new Forecast(park, given) : decided).goalChance(
    target,
    weeks,
  );
  if (chance >= confidence) return { kind: "plan", actions: given, chance };

  const search = new Search(park, request, feeOptionsOf(park, request, given, maySetFee));
  let check: Check | undefined;
  for (const types of choicesOfTypes(park)) {
    if (!check?.passes) check = search.run(new Catalogue(park, types, mostOfType));
  }
  const { candidate, outlook, passes } = check!;
  const actions = candidate.option.actionsOf(candidate);
  if (passes) return { kind: "plan", actions, chance: outlook.chanceOfAtLeast(target) };
  return shortfallOf(park, request, check!, actions);
}

/** The rating is raised at once, or else just after the last decided step that would lower it again. */
function withMinRating({ park, actions: decided }: Forecast, weeks: number): Action[] {
  const actions = inOrder(decided);
  if (new Timeline(park, actions).atDeadline(weeks).rating >= park.minRating) return actions;
  const week = actions.filter((action) => action.kind === "rating" && action.week < Math.max(1, weeks)).at(-1)?.week;
  return inOrder([...actions, { week: week ?? 0, kind: "rating", amount: park.minRating }]);
}

function shortfallOf(park: Park, objective: Objective, check: Check, actions: Action[]): Shortfall {
  const { target, confidence } = objective;
  const { candidate, outlook, error } = check;
  const isMissed = (guests: number): boolean => outlook.chanceOfAtLeast(guests) < confidence;
  const reached = firstPassingNear(outlook.quantile(1 - confidence), 0, target, isMissed) - 1;
  const seemsEnough = (change: (park: Park) => Park): boolean =>
    candidate.option.withEveryCampaign(candidate.purchase, change).schedule.guests + error >= target;
  const doesWithout = (holdbacks: Holdback[]): boolean =>
    seemsEnough((held) => holdbacks.reduce<Park>((relieved, holdback) => RELIEFS[holdback](relieved), held));

  const all = Object.keys(RELIEFS) as Holdback[];
  let holdbacks = doesWithout(all) ? all : [];
  for (const holdback of holdbacks) {
    const others = holdbacks.filter((other) => other !== holdback);
    if (doesWithout(others)) holdbacks = others;
  }
  const needsLongRides = park.difficult && holdbacks.join() === "capacity";
  const longRides = needsLongRides ? enoughLongRides(park, objective, actions, seemsEnough) : undefined;
  return { kind: "shortfall", reached, actions, holdbacks: holdbacks.reverse(), longRides };
}

function enoughLongRides(
  park: Park,
  { target, weeks, confidence }: Objective,
  actions: readonly Action[],
  seemsEnough: (change: (park: Park) => Park) => boolean,
): Build | undefined {
  const type = longRideType(park);
  const bonus = park.rules.bonusOf(type);
  const guess = firstPassing(1, Math.ceil(MAX_CAPACITY / bonus), (count) =>
    seemsEnough((held) => withBonus(held, count * bonus, true)),
  );
  const count = [guess, guess + 1].find((amount) => {
    const forecast = new Forecast(park, [...actions, buildAction({ type, count: amount }, "buildLong")]);
    return forecast.goalChance(target, weeks) >= confidence;
  });
  return count === undefined ? undefined : { type, count };
}
