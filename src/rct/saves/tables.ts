import type { Field, FieldCell, Language, Plain } from "../../cells";
import { ACTION_FIELDS, PARK_FIELDS, RIDE_FIELDS } from "../fields";
import { RIDE_READER } from "../formulas/rides-table";
import type { ActionRecord, ParkRecord, RideRecord, SavedRecord } from "./records/meanings";

/** A record's cells in order, with one for each entry of a list. */
export function cellsOf<Fields>(
  record: SavedRecord<Fields>,
  language: Language = "en",
): (FieldCell & { cell: Plain })[] {
  return Object.entries(record as ParkRecord).flatMap(([key, values]) =>
    [values].flat().map((value) => ({ key, cell: typeof value === "object" ? value[language] : value })),
  );
}

/** One park, with its labels down the first column. */
export function parksTable(park: ParkRecord, language: Language): Plain[][] {
  const fields: Record<string, Field> = PARK_FIELDS;
  return cellsOf(park, language).map(({ key, cell }) => [fields[key]!.label[language], cell]);
}

/** For a park without rides, one blank cell. */
export function ridesTable(rides: readonly RideRecord[], language: Language): Plain[][] {
  // An early column of rides named "Name" and "Type" could be taken for the labels, and turn the table over.
  const namesMayLead = !rides.some(({ name }) => RIDE_READER.likeness(name) > 0);
  const ordered = namesMayLead ? rides : rides.map(({ name, ...figures }) => ({ ...figures, name }));
  return rowsUnderLabels(RIDE_FIELDS, ordered, language) ?? [[""]];
}

export function actionsTable(actions: readonly ActionRecord[], language: Language): Plain[][] | undefined {
  return rowsUnderLabels(ACTION_FIELDS, actions, language);
}

/** The records all have the same keys. */
function rowsUnderLabels<Fields extends Record<string, Field>>(
  fields: Fields,
  records: readonly SavedRecord<Fields>[],
  language: Language,
): Plain[][] | undefined {
  const rows = records.map((record) => cellsOf(record, language));
  return (
    rows[0] && [
      rows[0].map(({ key }) => fields[key]!.label[language]),
      ...rows.map((row) => row.map(({ cell }) => cell)),
    ]
  );
}
