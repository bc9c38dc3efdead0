import { type Action, Timeline, withBonus } from "../actions";
import type { Park } from "../park";
import { MAX_CAPACITY } from "../rides";
import { WEEKS_PER_MONTH } from "../time";
import {
  bonusRoom,
  type Build,
  buildAction,
  Catalogue,
  choicesOfTypes,
  longRideType,
  type Purchase,
  USUAL_MOST_OF_TYPE,
} from "./builds";
import { Flow, startOf } from "./estimate";

/** Rides that keep a park from filling, and the capacity that they add. */
export interface Expansion {
  amount: number;
  purchase: Purchase;
  /** For what only the difficult bonus can give. */
  longRides: Build | undefined;
}

/** The park may still fill with about this chance. It is the forecast's High that is made room for. */
const RISK = 0.05;

/** The cheapest rides that keep the full threshold for so many months, if the park would fill without them. */
export function expansionFor(park: Park, months: number): { expansion: Expansion; steps: Action[] } | undefined {
  if (park.capacity >= MAX_CAPACITY || park.guests + park.heading > MAX_CAPACITY) return undefined;
  const wanted = Math.ceil(Math.min(MAX_CAPACITY, peakOf(park, months))) - park.capacity;
  if (wanted <= 0) return undefined;

  const type = longRideType(park);
  const bonus = park.rules.bonusOf(type);
  const count = Math.max(0, Math.ceil((wanted - bonusRoom(park)) / (2 * bonus)));
  const withLongRides = count > 0 ? withBonus(park, count * bonus, true) : park;
  const purchase = cheapestPurchase(withLongRides, park.capacity + wanted - withLongRides.capacity);
  const longRides = count > 0 ? { type, count } : undefined;
  const steps = purchase.builds.map((build) => buildAction(build));
  if (longRides) steps.push(buildAction(longRides, "buildLong"));
  const amount = withBonus(withLongRides, purchase.bonus).capacity - park.capacity;
  return { expansion: { amount, purchase, longRides }, steps };
}

/** The most guests that the park would have, with room for all of them. */
function peakOf(park: Park, months: number): number {
  const timeline = new Timeline({ ...park, capacity: Infinity });
  const estimate = startOf(park);
  let peak = estimate.guests;
  for (let week = 0, flow; week < months * WEEKS_PER_MONTH; week++) {
    if (!flow || timeline.during(week) !== timeline.during(week - 1)) flow = new Flow(timeline.during(week), RISK);
    flow.advance(estimate, 1);
    peak = Math.max(peak, estimate.guests);
  }
  return peak;
}

/** With the usual few of each type, or else with as few more as will do. */
function cheapestPurchase(park: Park, wanted: number): Purchase {
  const choices = choicesOfTypes(park);
  for (const types of choices) {
    const catalogue = new Catalogue(park, types, USUAL_MOST_OF_TYPE);
    if (catalogue.mostBonus >= wanted) return catalogue.cheapest(wanted);
  }
  const oneOfEach = park.buildable.reduce((sum, type) => sum + park.rules.bonusOf(type), 0);
  return new Catalogue(park, park.buildable, Math.ceil(wanted / oneOfEach)).cheapest(wanted);
}
