import { CellError, type Column, type Formula, recordsOf, report, type Table } from "../../cells";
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

export const PARK_COLUMN = { key: "park", header: { en: "Park", ko: "공원" } } as const;
export const THRESHOLD_COLUMN = {
  key: "threshold",
  header: { en: "Threshold", ko: "생성 기준값" },
  format: "whole",
} as const;

/** The formula that lists the rows of each park in turn. */
export function parksReport<Row>(
  columns: readonly Column<Row>[],
  rowsOf: (plan: Park, rides: RidesTable | undefined) => Row | Row[],
): Formula {
  return (parks, rides) => {
    const { plans, ridesTable } = readTables(parks, rides);
    const rows = recordsOf(plans).flatMap((plan) => rowsOf(plan, ridesTable));
    return report(plans.language, columns, rows);
  };
}

/** The tables of one call, which must agree on the parks' names. */
export function readTables(parks: unknown, rides: unknown, actions?: unknown): Tables {
  const plans = PARK_READER.read(parks);
  const names = plans.slots.flatMap((slot) => (slot instanceof CellError ? slot.origin.record : slot?.name) ?? []);
  const owners = ownersAmong(names);
  return { plans, ridesTable: readOptionalRides(rides, owners), stepsOf: readActions(actions, owners) };
}
