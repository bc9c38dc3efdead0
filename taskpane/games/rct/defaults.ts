// The pane knows more than a table says. What it assumes is filled in here, once, for its own answers and a sheet's.

import { CellError } from "../../../src/cells";
import { USUAL_MIN_RATING } from "../../../src/rct/fields";
import { dearestRidePrice } from "../../../src/rct/formulas/scenario";
import type { FormRecord, Inputs } from "../../contract";
import { readRecord } from "../../forms/filled-form";
import { typedOf } from "../../forms/typed";
import { changed, recordsIn, withRecords } from "../../state/inputs";
import { APPRAISAL, PARK, PARKS_TABLE, RIDE, RIDES_TABLE } from "./fields";
import { recordsOfPlan } from "./ownership";
import { isFilled, isValued } from "./ratings";

/** What a plan's boxes hold until the player types into them. */
export function assumedFor(inputs: Inputs, plan: number): FormRecord {
  const priced = recordsOfPlan(inputs, RIDES_TABLE, plan).filter((record) => isFilled(record, RIDE.price));
  const rides = priced.map((record) => readRecord(RIDES_TABLE, record));
  const price = dearestRidePrice(rides.flatMap((ride) => (ride instanceof CellError ? [] : ride)));
  const unlimited = recordsIn(inputs, RIDES_TABLE.key).length > 0 ? undefined : typedOf(PARK.capacity.field, Infinity);
  const assumed = { ridePrice: price > 0 ? String(price) : undefined, capacity: unlimited, feeLimit: unlimited };
  return changed({ minRating: String(USUAL_MIN_RATING) }, assumed);
}

export function withDefaults(inputs: Inputs): Inputs {
  const plans = recordsIn(inputs, PARKS_TABLE.key).map((plan, place) => ({ ...assumedFor(inputs, place), ...plan }));
  const rides = recordsIn(inputs, RIDES_TABLE.key);
  // Labels with no rating under them would make every ride worth $0, where its worth is unknown.
  const unlabelled = Object.fromEntries([...APPRAISAL, RIDE.value].map(({ key }) => [key, undefined]));
  const rated = rides.some(isValued) ? rides : rides.map((ride) => changed(ride, unlabelled));
  return withRecords(withRecords(inputs, PARKS_TABLE.key, plans), RIDES_TABLE.key, rated);
}
