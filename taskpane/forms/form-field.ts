import { capitalized, type Field } from "../../src/cells";
import type { FormField, FormTable } from "../contract";

/** Each of `fields` as a form's, by its key. Without a table they are settings. */
export function formFields<Fields extends Readonly<Record<string, Field>>>(
  fields: Fields,
  table?: FormTable,
): { [K in keyof Fields]: FormField<Fields[K]> } {
  return Object.fromEntries(Object.entries(fields).map(([key, field]) => [key, { key, field, table }])) as never;
}

export function asCaption(text: string): string {
  return capitalized(text.replace(/^pvp/, "PvP"));
}
