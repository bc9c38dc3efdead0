import { CellError, type Table } from "../../cells";
import type { Park } from "../rules/park";
import { type ParkAction, readActions } from "./actions-table";
import { checkOwners } from "./owners";
import { readPlans } from "./parks-table";
import { readOptionalRides, type RidesTable } from "./rides-table";

interface Tables {
  plans: Table<Park>;
  ridesTable: RidesTable | undefined;
  steps: ParkAction[];
}

/** The tables of one call, which must agree on the parks' names. */
export function readTables(parks: unknown, rides: unknown, actions?: unknown): Tables {
  const [plans, ridesTable, steps] = [readPlans(parks), readOptionalRides(rides), readActions(actions)];
  const names = plans.slots.flatMap((slot) => (slot instanceof CellError ? slot.origin.record : slot?.name) ?? []);
  checkOwners(names, [...(ridesTable?.all.rides ?? []), ...steps]);
  return { plans, ridesTable, steps };
}
