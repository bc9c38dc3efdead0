import type { Field, Wording } from "../../src/cells";
import type { GameTable } from "../games/game";

/** A field as a form presents it. */
export interface FormField {
  key: string;
  field: Field;
  hint: Wording;
  /** Where the field itself declares none, and is no percentage. */
  unit?: Wording;
  /** What a blank means, where that is not the field's default. */
  blank?: Wording;
  /** Its table, where that has a reader to check it against a record's other fields. */
  table?: GameTable;
}

type Details = Pick<FormField, "unit" | "blank">;

/** Makes the form fields of one table: `describe("attack", "As the stat window shows it", "…")`. */
export function describer<Key extends string>(fields: Readonly<Record<Key, Field>>, table?: GameTable) {
  return (key: Key, en: string, ko: string, details: Details = {}): FormField => ({
    key,
    field: fields[key],
    hint: { en, ko },
    table,
    ...details,
  });
}

export function byKey(fields: readonly FormField[]): Record<string, FormField> {
  return Object.fromEntries(fields.map((field) => [field.key, field]));
}

export function capitalized(text: string): string {
  return text.replace(/^pvp/, "PvP").replace(/^./, (first) => first.toUpperCase());
}
