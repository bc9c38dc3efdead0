import * as v from "valibot";
import { type Field, LIMITS } from "../../src/cells";
import type { FormRecord, GameModel, Inputs } from "../contract";
import { LONGEST_LIST } from "./inputs";

type Schema<T> = v.GenericSchema<unknown, T>;

const TEXT = v.pipe(v.string(), v.maxLength(LIMITS.textLength));
const TEXTS = v.pipe(v.array(TEXT), v.maxLength(LONGEST_LIST));

/** An object with only these keys. Valibot's own strict object would let "constructor" pass. */
export function onlyKeys<T>(entries: [string, Schema<T>][]): Schema<Record<string, T>> {
  const shape = Object.fromEntries(entries.map(([key, schema]) => [key, v.optional(schema)]));
  return v.strictObject(Object.setPrototypeOf(shape, null));
}

function recordSchema(fields: [string, Field][]): Schema<FormRecord> {
  return onlyKeys<string | string[]>(fields.map(([key, field]) => [key, field.list ? TEXTS : TEXT]));
}

/** The shape that inputs from outside (a link, a workbook) must have. Each version has only added tables and fields. */
export function inputsSchema({ tables, settings }: GameModel): Schema<Inputs> {
  const tableSchemas = tables.map(({ key, reader, least, most }): [string, Schema<FormRecord[]>] => [
    key,
    v.pipe(v.array(recordSchema(Object.entries(reader.kind.fields))), v.minLength(least), v.maxLength(most)),
  ]);
  return v.pipe(
    v.object({
      tables: onlyKeys(tableSchemas),
      settings: recordSchema(Object.values(settings).map(({ key, field }) => [key, field])),
      selected: v.number(),
    }),
    v.check((inputs) => inputs.tables[tables[0]?.key ?? ""]?.[inputs.selected] !== undefined),
  );
}
