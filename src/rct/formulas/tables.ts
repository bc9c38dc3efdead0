import { CellError, type Column, type Formula, isAbsent, recordsOf, report, type Table } from "../../cells";
import { ACTIONS, RIDES } from "../fields";
import type { Park } from "../rules/park";
import { ACTION_READER, type ParkAction } from "./actions-table";
import { type Owners, ownersAmong, ownersAsTyped, withOwners } from "./owners";
import { PARK_READER } from "./parks-table";
import { RIDE_READER, type RidesTable, ridesTableOf } from "./rides-table";

/** What a call's optional tables give its plans. */
interface Belongings {
  ridesTable: RidesTable | undefined;
  /** The plan's own steps and those of all, as listed. */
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
export function readTables(parks: unknown, rides: unknown, actions?: unknown): Belongings & { plans: Table<Park> } {
  const plans = PARK_READER.read(parks);
  const names = plans.slots.flatMap((slot) => (slot instanceof CellError ? slot.origin.record : slot?.name) ?? []);
  return { plans, ...readBelongings(rides, actions, ownersAmong(names)) };
}

export function readBelongings(rides: unknown, actions: unknown, owners: Owners): Belongings {
  const ridesTable = isAbsent(rides, RIDES.argument) ? undefined : readRides(rides, owners);
  const steps = isAbsent(actions, ACTIONS.argument) ? [] : withOwners(recordsOf(ACTION_READER.read(actions)), owners);
  return { ridesTable, stepsOf: ({ name }) => steps.filter(({ park }) => park === "" || park === name) };
}

export function readRides(rides: unknown, owners = ownersAsTyped()): RidesTable & Pick<Table<unknown>, "language"> {
  const table = RIDE_READER.read(rides);
  return { ...ridesTableOf(withOwners(recordsOf(table), owners), table.labelled), language: table.language };
}
