import * as v from "valibot";
import { type Field, LIMITS } from "../../src/cells";
import type { FormRecord, GameModel, Inputs } from "../contract";
import { LONGEST_LIST } from "./inputs";

const TEXT = v.pipe(v.string(), v.maxLength(LIMITS.textLength));
const TEXTS = v.pipe(v.array(TEXT), v.maxLength(LONGEST_LIST));

/** An object with only these keys. Valibot's own strict object would let "constructor" pass. */
export function onlyKeys<T>(
  entries: [string, v.GenericSchema<unknown, T>][],
): v.GenericSchema<unknown, Record<string, T>> {
  const shape = Object.assign(
    Object.create(null),
    Object.fromEntries(entries.map(([key, schema]) => [key, v.optional(schema)])),
  );
  return v.strictObject(shape);
}

function recordSchema(fields: [string, Field][]): v.GenericSchema<unknown, FormRecord> {
  return onlyKeys<string | string[]>(fields.map(([key, field]) => [key, field.list ? TEXTS : TEXT]));
}

/** The shape that inputs from outside (a link, a workbook) must have. Each version has only added tables and fields. */
export function inputsSchema({ tables, settings }: GameModel): v.GenericSchema<unknown, Inputs> {
  const tableSchemas = tables.map(({ key, reader, least, most }): [string, v.GenericSchema<FormRecord[]>] => [
    key,
    v.pipe(v.array(recordSchema(Object.entries(reader.kind.fields))), v.minLength(least), v.maxLength(most)) as never,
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
