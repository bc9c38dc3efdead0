import { type Build, build, Timeline, withBonus } from "../actions";
import type { Park } from "../park";
import { MAX_CAPACITY } from "../rides";
import { bonusRoom, Catalogue, choicesOfTypes, longRideType, type Purchase, USUAL_MOST_OF_TYPE } from "./builds";
import { Flow, startOf } from "./estimate";

/** The park may still fill with about this chance. It is the forecast's High that is made room for. */
const RISK = 0.05;

/** The cheapest rides that keep the park from filling for so many weeks. Long ones give what the others cannot. */
export function expansionFor(park: Park, weeks: number): Build[] {
  if (park.capacity >= MAX_CAPACITY || park.guests + park.heading > MAX_CAPACITY) return [];
  const capacity = Math.ceil(Math.min(MAX_CAPACITY, peakOf(park, weeks)));
  if (capacity <= park.capacity) return [];

  const type = longRideType(park);
  const bonus = park.rules.bonusOf(type);
  const count = Math.max(0, Math.ceil((capacity - park.capacity - bonusRoom(park)) / (2 * bonus)));
  const withLongRides = withBonus(park, count * bonus, true);
  const { builds } = cheapestPurchase(withLongRides, capacity - withLongRides.capacity);
  return count > 0 ? [...builds, build(type, count, "buildLong")] : builds;
}

/** The most guests that the park would have, with room for all of them. */
function peakOf(park: Park, weeks: number): number {
  const timeline = new Timeline({ ...park, capacity: Infinity });
  const estimate = startOf(park);
  let peak = estimate.guests;
  for (let week = 0; week < weeks; week++) {
    new Flow(timeline.during(week), RISK).advance(estimate, 1);
    peak = Math.max(peak, estimate.guests);
  }
  return peak;
}

/** With the usual few of each type, or else with as few more as will do. */
function cheapestPurchase(park: Park, wanted: number): Purchase {
  const oneOfEach = park.buildable.reduce((sum, type) => sum + park.rules.bonusOf(type), 0);
  const usual = choicesOfTypes(park).map((types) => new Catalogue(park, types, USUAL_MOST_OF_TYPE));
  const catalogue = usual.find(({ mostBonus }) => mostBonus >= wanted);
  return (catalogue ?? new Catalogue(park, park.buildable, Math.ceil(wanted / oneOfEach))).cheapest(wanted);
}
