import { CellError, type Table } from "../../cells";
import type { Park } from "../rules/park";
import { type ParkAction, readActions } from "./actions-table";
import { ownersAmong } from "./owners";
import { PARK_READER } from "./parks-table";
import { readOptionalRides, type RidesTable } from "./rides-table";

interface Tables {
  plans: Table<Park>;
  ridesTable: RidesTable | undefined;
  stepsOf(plan: Park): ParkAction[];
}

/** The tables of one call, which must agree on the parks' names. */
export function readTables(parks: unknown, rides: unknown, actions?: unknown): Tables {
  const plans = PARK_READER.read(parks);
  const names = plans.slots.flatMap((slot) => (slot instanceof CellError ? slot.origin.record : slot?.name) ?? []);
  const owners = ownersAmong(names);
  return { plans, ridesTable: readOptionalRides(rides, owners), stepsOf: readActions(actions, owners) };
}
