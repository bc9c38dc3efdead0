import { CellError } from "../../../src/cells";
import type { FormField, FormRecord } from "../../contract";
import { readRecord } from "../../forms/filled-form";
import { cellOf } from "../../forms/typed";
import { textOf } from "../../state/inputs";
import { RIDE, RIDES_TABLE } from "./fields";

/** Neither blank nor 0. */
export function isFilled(record: FormRecord, { key, field }: FormField): boolean {
  return Boolean(cellOf(field, textOf(record, key)));
}

/** Whether the form says what a ride is worth. */
export function isValued(record: FormRecord): boolean {
  return isFilled(record, RIDE.excitement) || isFilled(record, RIDE.value);
}

/** Whether a ride would add to the fee limit, if only its ratings were given. */
export function lacksRatings(record: FormRecord): boolean {
  if (isValued(record)) return false;
  const ride = readRecord(RIDES_TABLE, record);
  return !(ride instanceof CellError) && ride.status === "open" && ride.type.category !== "shop";
}
